id: afif-al-din-al-marjani
name:
  ar: عفيف الدين المرجاني
  en: Afif al-Din al-Marjani
died: after 770
prominence: 1
aliases:
  full:
    - عبد الله بن عبد الملك
  nisba:
    - المرجاني
ids:
  shamela: 1346
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
