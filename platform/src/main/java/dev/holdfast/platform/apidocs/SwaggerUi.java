package dev.holdfast.platform.apidocs;

import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.webjars.WebJarVersionLocator;

@Configuration(proxyBeanMethods = false)
class SwaggerUi implements WebMvcConfigurer {
  /** Our own folder comes first, to replace the script that names the document. */
  @Override
  public void addResourceHandlers(ResourceHandlerRegistry registry) {
    var version = new WebJarVersionLocator().version("swagger-ui");
    registry
        .addResourceHandler("/swagger-ui/**")
        .addResourceLocations(
            "classpath:swagger-ui/",
            "classpath:META-INF/resources/webjars/swagger-ui/" + version + "/");
  }

  @Override
  public void addViewControllers(ViewControllerRegistry registry) {
    registry.addRedirectViewController("/swagger-ui.html", "/swagger-ui/index.html");
  }
}
