import { Application, ReflectionKind } from 'typedoc';

/**
 * A typedoc plugin: every property of an interface or a class needs a comment. typedoc's own rule would also want one
 * inside each inline type, such as a branch of a union, whose single comment already covers it.
 *
 * @param {Application} app
 */
export function load(app) {
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const property of project.getReflectionsByKind(ReflectionKind.Property)) {
      if (property.parent.kindOf(ReflectionKind.ClassOrInterface) && !property.hasComment()) {
        app.logger.warn(`${property.getFriendlyFullName()} has no doc comment.`);
      }
    }
  });
}
