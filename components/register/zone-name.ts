export const zoneName = (timeZone: string): string => timeZone.replaceAll('_', ' ');
