/** Importing a stylesheet applies it. One that only lazy code imports is loaded with that code. */
declare module "*.css";
