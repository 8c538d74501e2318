- names:
    - ابن عابدين
    - Ibn Abidin
  type: author
  default: ibn-abidin
  others:
    - ala-al-din-ibn-abidin
  reason: Ibn Abidin alone is the author of Radd al-Muhtar, not his son who completed it.

- names:
    - محمد بن عبد الله بن أبي بكر
  type: author
  ask:
    - ibn-al-abbar
    - jamal-al-din-al-raymi
