package dev.holdfast.launcher.postgres;

/** A database and the credentials of a user who may connect to it. */
public record Database(String jdbcUrl, String user, String password) {
  @Override
  public String toString() {
    return user + " at " + jdbcUrl;
  }
}
