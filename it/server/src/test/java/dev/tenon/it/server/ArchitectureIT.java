package dev.tenon.it.server;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.properties.CanBeAnnotated.Predicates.annotatedWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The lines between the modules, held against every class of ours that the hosts ship. */
class ArchitectureIT {
  private static final String API = "dev.tenon.api..";
  private static final String SPI = "dev.tenon.spi..";
  private static final String ENGINE = "dev.tenon.engine..";
  private static final String SERVER = "dev.tenon.server..";
  private static final String LINT_RULES = "dev.tenon.lint..";
  private static final String CEL = "dev.tenon.rules.cel..";
  private static final String REGISTRATION = "dev.tenon.registration..";
  private static final String CLI = "dev.tenon.cli..";
  private static final String FILES = "dev.tenon.files..";
  private static final String REGISTRY = "dev.tenon.registry..";
  private static final String KAFKA = "dev.tenon.kafka..";
  private static final String[] CORE = {
    API, SPI, ENGINE, SERVER, CLI, FILES, REGISTRATION, REGISTRY, KAFKA
  };
  private static final Pattern VENDOR =
      Pattern.compile(
          "(?i)open.?ai|chatgpt|anthropic|claude|gemini|azure|llama|vllm|bedrock|input_schema|input_examples|cache_control|parametersJsonSchema");

  private static JavaClasses shipped;

  @BeforeAll
  static void readTheWar() throws IOException {
    Path contents = Server.BUILD.resolve("tenon/WEB-INF");
    List<Location> places = new ArrayList<>(List.of(Location.of(contents.resolve("classes"))));
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(contents.resolve("lib"), "tenon-*")) {
      jars.forEach(jar -> places.add(Location.of(jar.toUri())));
    }
    for (String module : List.of("cli", "registry-client", "kafka-connect")) {
      places.add(
          Location.of(Server.BUILD.resolve("../../" + module + "/target/classes").normalize()));
    }
    shipped = new ClassFileImporter().importLocations(places);
  }

  @Test
  void theApiAndSpiBindTheirUsersToNothingButJakartaJson() {
    classes()
        .that()
        .resideInAPackage(API)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(basicsAnd(API))
        .check(shipped);
    classes()
        .that()
        .resideInAPackage(SPI)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(basicsAnd(API, SPI))
        .check(shipped);
  }

  @Test
  void ourProfilesUseOnlyWhatAStrangersCould() {
    classes()
        .that()
        .resideOutsideOfPackages(CORE)
        .and()
        .resideOutsideOfPackage(CEL)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(basicsAnd(API, SPI, "dev.tenon.profile..", LINT_RULES))
        .check(shipped);
  }

  @Test
  void theCelRulesUseOnlyTheSpiAndTheirOwnLibraries() {
    classes()
        .that()
        .resideInAPackage(CEL)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(basicsAnd(API, SPI, CEL, "dev.cel..", "com.google.."))
        .check(shipped);
  }

  @Test
  void nothingDependsOnAPlugin() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.tenon.profile..", LINT_RULES, CEL)
        .check(shipped);
  }

  @Test
  void theEngineNeedsNoContainer() {
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(dev\\.tenon\\.server|jakarta\\.(?!json)|org\\.eclipse\\.microprofile).*")
        .check(shipped);
  }

  @Test
  void theHostsReachTheEngineOnlyThroughTheApi() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(ENGINE)
        .check(shipped);
    noClasses()
        .that()
        .resideInAnyPackage(CLI, FILES, REGISTRATION, REGISTRY, KAFKA)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(SERVER)
        .check(shipped);
  }

  @Test
  void eachLayerOfTheEngineUsesOnlyThoseBelowIt() {
    List<String> layers =
        Stream.of("base", "model", "vendor", "verdict", "analysis", "versions", "exchange")
            .map(layer -> "dev.tenon.engine." + layer + "..")
            .toList();
    for (int above = 1; above < layers.size(); above++) {
      noClasses()
          .that()
          .resideInAnyPackage(layers.subList(0, above).toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(layers.get(above))
          .check(shipped);
    }
  }

  @Test
  void eachClassNameOccursOnceInTheEngine() {
    Set<String> seen = new HashSet<>();
    assertEquals(
        List.of(),
        shipped.stream()
            .filter(
                type -> type.getName().startsWith("dev.tenon.engine.") && type.isTopLevelClass())
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info") && !seen.add(name))
            .toList());
  }

  @Test
  void everyRouteDeclaresItsCostClass() {
    methods()
        .that()
        .areAnnotatedWith(
            describe(
                "an HTTP method",
                type -> type.getRawType().getName().matches("jakarta\\.ws\\.rs\\.[A-Z]+")))
        .should()
        .beAnnotatedWith("dev.tenon.server.rest.Cost")
        .andShould(
            ArchConditions.<JavaMethod>beAnnotatedWith("jakarta.ws.rs.Path")
                .or(ArchConditions.beDeclaredInClassesThat(annotatedWith("jakarta.ws.rs.Path"))))
        .check(shipped);
  }

  /** This also binds servlets, which get a body only by naming their cost class. */
  @Test
  void noBodyIsReadPastAdmissionControl() {
    noClasses()
        .that()
        .doNotHaveSimpleName("RequestBody")
        .should()
        .callMethodWhere(
            describe(
                "reads a request's body",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "jakarta.*Request\\w*\\.get(InputStream|Reader|Part|EntityStream).*")))
        .check(shipped);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.tenon.(**)").should().beFreeOfCycles().check(shipped);
  }

  /** A class file holds every name and every text of its class, and none of its comments. */
  @Test
  void theEngineNamesNoVendor() throws IOException {
    List<JavaClass> engine =
        shipped.stream().filter(type -> type.getName().startsWith("dev.tenon.engine.")).toList();
    assertFalse(engine.isEmpty());
    List<String> mentions = new ArrayList<>();
    for (JavaClass type : engine) {
      try (InputStream file = type.getSource().orElseThrow().getUri().toURL().openStream()) {
        VENDOR
            .matcher(new String(file.readAllBytes(), ISO_8859_1))
            .results()
            .forEach(match -> mentions.add(type.getName() + ": " + match.group()));
      }
    }
    assertEquals(List.of(), mentions);
  }

  private static String[] basicsAnd(String... packages) {
    return Stream.concat(
            Stream.of("java..", "jakarta.json..", "org.jspecify.."), Stream.of(packages))
        .toArray(String[]::new);
  }
}
