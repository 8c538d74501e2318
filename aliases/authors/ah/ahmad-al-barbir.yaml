id: ahmad-al-barbir
name:
  ar: أحمد البربير
  en: Ahmad al-Barbir
died: 1226
prominence: 1
aliases:
  full:
    - أحمد بن عبد اللطيف بن أحمد
  kunya:
    - أبو الفيض
ids:
  shamela: 2410
  openiti: 1226AhmadBarbir
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
