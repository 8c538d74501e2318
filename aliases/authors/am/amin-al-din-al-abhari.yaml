id: amin-al-din-al-abhari
name:
  ar: أمين الدين الأبهري
  en: Amin al-Din al-Abhari
  translit: Amīn al-Dīn al-Abharī
died: 733
prominence: 2
fields:
  - mathematician
  - astronomer
aliases:
  full:
    - عبد الرحمن بن عمر
  nisba:
    - السيواسي
ids:
  tdv: ebheri-eminuddin
sources:
  - work: tdv
    at: ebheri-eminuddin
    for:
      - name
      - died
review:
  status: model-labelled
