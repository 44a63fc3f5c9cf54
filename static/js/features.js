/**
 * Whether the site's operator has left this part on.
 * @param {"vs" | "duels" | "challenges" | "profiles" | "packs"} feature
 */
export const isOn = (feature) => !document.body.dataset.off?.split(" ").includes(feature);

/** Whether play needs an account, but for a party's guests and pupils. */
export const isPrivate = () => "private" in document.body.dataset;
