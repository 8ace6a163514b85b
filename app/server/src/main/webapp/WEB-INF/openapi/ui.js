// Without validatorUrl: null, Swagger UI may ask an outside service to check the document.
SwaggerUIBundle({ url: '../openapi', dom_id: '#ui', validatorUrl: null, deepLinking: true });
