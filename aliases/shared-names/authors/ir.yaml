- names:
    - العراقي
    - al-Iraqi
  type: author
  default: zayn-al-din-al-iraqi
  others:
    - wali-al-din-al-iraqi
    - fakhr-al-din-al-iraqi
  reason: Al-Iraqi alone is the father, Zayn al-Din; the son is cited as Abu Zur'a or Wali al-Din. In Persian, Iraqi is usually the poet.
