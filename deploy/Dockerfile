# One service's image, for x86 and Arm, from the jar that Maven built:
#   docker build --file deploy/Dockerfile --build-arg SERVICE=order-service --tag holdfast/order-service:0.1.0 .
ARG JRE=eclipse-temurin:21.0.11_10-jre-noble

# Classes load faster from plain jars than from nested ones. Jars suit any processor, so this needs no emulation.
FROM --platform=$BUILDPLATFORM $JRE AS unpacked
ARG SERVICE
WORKDIR /build
COPY $SERVICE/target/$SERVICE-boot.jar service.jar
RUN java -Djarmode=tools -jar service.jar extract --destination app

FROM $JRE
WORKDIR /app
COPY --from=unpacked /build/app/lib lib
COPY --from=unpacked /build/app/service.jar .
COPY --chmod=644 deploy/jvm.flags .
USER 10001:10001
ENV SERVER_PORT=8080
# By default glibc keeps eight arenas a core, which a JVM's many threads fill and never empty.
ENV MALLOC_ARENA_MAX=2
EXPOSE 8080
ENTRYPOINT ["sh", "-fc", "exec java @jvm.flags $HOLDFAST_JAVA_OPTS -jar service.jar"]
