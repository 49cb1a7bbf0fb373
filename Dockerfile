FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The image gets what the package ships, with the lockfile's versions of its dependencies.
RUN mkdir /app \
  && npm pack --loglevel=error --pack-destination=/tmp \
  && tar -xzf /tmp/fact-arcade-*.tgz --strip-components=1 -C /app \
  && npm prune --omit=dev --ignore-scripts \
  && mv node_modules /app/

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/fact-arcade.js /usr/local/bin/fact-arcade \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["fact-arcade", "start"]
