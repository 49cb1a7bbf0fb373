import type { School, Tool } from './model';

/** After a change of PORT, points the tool's registrations and their links at its new address. */
export function moveTool(school: School, builtIn: Tool, toolUrl: string): void {
  const originOf = ({ launchUrl }: Tool): string => new URL(launchUrl).origin;
  const moved = (url: string): string => url.replace(/^https?:\/\/[^/]+/, toolUrl);
  // A rehearsed installation may be of this tool, or of another on this computer.
  for (const tool of school.tools.filter((other) => originOf(other) === originOf(builtIn))) {
    tool.loginUrl = moved(tool.loginUrl);
    tool.launchUrl = moved(tool.launchUrl);
    tool.keysUrl = moved(tool.keysUrl);
    tool.redirectUris = tool.redirectUris.map(moved);
    const courses = school.courses.filter(({ clientId }) => clientId === tool.clientId);
    for (const link of courses.flatMap(({ links }) => links)) link.url = moved(link.url);
  }
}
