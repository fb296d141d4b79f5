package dev.holdfast.benchmarks.load;

import java.net.URI;
import java.util.List;

/**
 * POST requests to send. The path and the body may hold the placeholders of {@code post.lua}.
 *
 * @param replicas share the connections evenly
 * @param tokens are used in turn
 */
public record Load(List<URI> replicas, String path, String body, List<String> tokens) {}
