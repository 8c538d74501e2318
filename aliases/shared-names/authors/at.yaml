- names:
    - أحمد بن محمد بن عبد الكريم
  type: author
  ask:
    - ibn-ata-allah-al-iskandari
    - ahmad-al-ushmuni
    - ibn-sahl-al-ahwal

- names:
    - العطار
    - al-Attar
  type: author
  default: farid-al-din-attar
  others:
    - hasan-al-attar
  reason: Outside legal theory, Attar alone is the Persian poet.

- names:
    - ابن الأثير
    - Ibn al-Athir
  type: author
  ask:
    - izz-al-din-ibn-al-athir
    - majd-al-din-ibn-al-athir
    - diya-al-din-ibn-al-athir

- names:
    - ابن عطية
  type: author
  default: ibn-atiyya
  others:
    - ibn-atiyya-al-dimashqi
  reason: This author is much better known than the other of that name.
