- names:
    - الأرناؤوط
    - al-Arna'ut
  type: author
  ask:
    - shuayb-al-arnaut
    - abd-al-qadir-al-arnaut

- names:
    - ابن العربي
    - Ibn al-Arabi
  type: author
  ask:
    - muhyi-al-din-ibn-arabi
    - abu-bakr-ibn-al-arabi
    - ibn-al-arabi-al-lughawi
    - abu-said-ibn-al-arabi

- names:
    - ابن الأعرابي
  type: author
  ask:
    - ibn-al-arabi-al-lughawi
    - abu-said-ibn-al-arabi

- names:
    - أحمد بن محمد بن عبد الله
  type: author
  ask:
    - ibn-arabshah
    - ibn-al-zahiri
    - abu-umar-al-talamanki

- names:
    - أحمد بن محمد بن موسى
  type: author
  ask:
    - ibn-al-arif
    - ahmad-ibn-muhammad-al-razi-al-qurtubi

- names:
    - ابن عربشاه
  type: author
  ask:
    - ibn-arabshah
    - taj-al-din-ibn-arabshah

- names:
    - ابن عراق
  type: author
  ask:
    - ibn-arraq
    - muhammad-ibn-arraq

- names:
    - محمد بن علي بن عبد الرحمن
  type: author
  ask:
    - muhammad-ibn-arraq
    - izz-al-din-al-maqdisi-al-hanbali

- names:
    - ابن العريف
  type: author
  default: ibn-al-arif
  others:
    - abu-al-qasim-ibn-al-arif
  reason: This author is much better known than the other of that name.
