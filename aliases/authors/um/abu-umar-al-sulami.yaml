id: abu-umar-al-sulami
name:
  ar: أبو عمر السلمي
  en: Abu Umar al-Sulami
died: 330
prominence: 1
aliases:
  full:
    - عبد الله بن محمد بن أحمد بن عبد الوهاب
  kunya:
    - أبو عمر
  nisba:
    - السلمي
ids:
  shamela: 1954
  openiti: 0330IbnMuhammadSulami
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
