FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN ["go", "mod", "download"]
COPY . .
ENV CGO_ENABLED=0
RUN ["go", "build", "-trimpath", "-ldflags=-s -w", "-o", "/oddbot", "./cmd/oddbot"]
# An empty folder to copy, since the final image has no mkdir.
WORKDIR /empty

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /oddbot /oddbot
COPY --from=build --chown=65532:65532 /empty /data
# The practice table keeps its database here.
COPY --from=build --chown=65532:65532 /empty /tmp
USER 65532:65532
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=1m CMD ["/oddbot", "health"]
ENTRYPOINT ["/oddbot"]
