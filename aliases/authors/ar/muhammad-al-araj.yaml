id: muhammad-al-araj
name:
  ar: محمد الأعرج
  en: Muhammad al-A'raj
died: 925
prominence: 1
aliases:
  full:
    - محمد بن عبد الوهاب بن عبد اللطيف
  kunya:
    - أبو الفضل
ids:
  shamela: 1738
  openiti: 0925IbnCabdWahhabAcraj
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
