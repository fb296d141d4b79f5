/**
 * Serves the service's OpenAPI file. {@code contracts/regenerate} writes that from the controllers'
 * signatures and Javadoc, and from the annotations here, which change no answer.
 */
package dev.holdfast.platform.apidocs;
