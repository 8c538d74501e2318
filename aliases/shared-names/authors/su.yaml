- names:
    - ابن السبكي
    - Ibn al-Subki
  type: author
  default: taj-al-din-al-subki
  others:
    - baha-al-din-al-subki
  reason: Works on legal theory and biography call Taj al-Din this, to tell him from his father.

- names:
    - السبكي
    - al-Subki
  type: author
  ask:
    - taj-al-din-al-subki
    - taqi-al-din-al-subki
    - baha-al-din-al-subki
    - mahmud-khattab-al-subki

- names:
    - السهروردي
    - al-Suhrawardi
  type: author
  ask:
    - al-suhrawardi-al-maqtul
    - abu-hafs-al-suhrawardi
    - abu-al-najib-al-suhrawardi

- names:
    - عبد الرحمن بن عبد الله بن أحمد
  type: author
  ask:
    - al-suhayli
    - abd-al-rahman-al-bali

- names:
    - عبد الرحمن بن أبي بكر بن محمد
  type: author
  default: al-suyuti
  others:
    - ibn-al-ayni
  reason: This author is much better known than the other of that name.

- names:
    - السهيلي
    - al-Suhayli
    - Süheylî
  type: author
  default: al-suhayli
  others:
    - ahmad-suhayli-al-rumi
    - ahmad-ibn-muhammad-al-suhayli
    - nizam-al-din-ahmad-suhayli
  reason: The author of al-Rawd al-Unuf is the one who is cited by this name alone.
