# Fact Arcade with Postgres and automatic TLS. docs/deployment.md says what goes in .env.
name: fact-arcade

services:
  arcade:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      APP_SECRET: ${APP_SECRET:?Set APP_SECRET in .env}
      DATABASE_URL: postgres://arcade:${POSTGRES_PASSWORD}@postgres/arcade
    volumes:
      - arcade:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256mb
    # Failed statements and error details can quote pupils' names, so they stay out of the log.
    command: >-
      postgres -c shared_buffers=512MB -c random_page_cost=1.1
      -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=arcade
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to arcade:3000
    ports:
      - 80:80
      - 443:443
    volumes:
      - caddy:/data

volumes:
  arcade:
  postgres:
  caddy:
