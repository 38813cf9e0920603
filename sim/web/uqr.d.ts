// The library joins the page when the site is built.

export { encode } from "uqr";
