ARG GO_IMAGE=golang:1.27-bookworm
ARG BASE_IMAGE=debian:bookworm-slim
ARG DOCKER_IMAGE=docker:28-dind

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make dist

FROM ${DOCKER_IMAGE} AS docker

FROM ${BASE_IMAGE}
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        bash-completion bubblewrap ca-certificates curl jq less nano openssl procps tini vim \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
    && useradd --uid 1000 --create-home kubedrome \
    && install -d -o kubedrome -g kubedrome -m 700 /data
# kind works through Docker's client.
COPY --from=docker /usr/local/bin/docker /usr/local/bin/
COPY --from=build /src/dist/ /usr/local/bin/

USER 1000:1000
ENV KUBEDROME_DATA=/data/kubedrome XDG_CACHE_HOME=/data/cache KUBEDROME_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${KUBEDROME_LISTEN##*:}/healthz"
# tini reaps what a learner's shell leaves behind.
ENTRYPOINT ["tini", "--", "kubedrome"]
