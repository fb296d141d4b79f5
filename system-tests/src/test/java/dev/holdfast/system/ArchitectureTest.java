package dev.holdfast.system;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.holdfast.platform.Ids;
import java.time.Clock;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses HOLDFAST =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.holdfast");

  @ParameterizedTest
  @ValueSource(strings = {"order", "inventory", "coupon"})
  void nothingOutsideAServiceImportsIt(String service) {
    var inside = "dev.holdfast." + service + "..";
    classes()
        .that()
        .resideInAPackage(inside)
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAPackage(inside)
        .check(HOLDFAST);
  }

  @Test
  void decidersAndTheOrderModelKnowNoSpringSqlOrClock() {
    noClasses()
        .that()
        .haveNameMatching(".*Decider(\\$.*)?")
        .or(resideInAPackage("dev.holdfast.order.model"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.springframework..",
            "java.sql..",
            "jakarta.persistence..",
            "dev.holdfast.platform.sql..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Clock.class, Ids.class)
        .orShould()
        .callMethod(Instant.class, "now")
        .check(HOLDFAST);
  }

  @Test
  void theContractsNeedNoFramework() {
    classes()
        .that()
        .resideInAPackage("dev.holdfast.contracts")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.holdfast.contracts",
            "java..",
            "org.jspecify..",
            "com.fasterxml.jackson.annotation")
        .check(HOLDFAST);
  }
}
