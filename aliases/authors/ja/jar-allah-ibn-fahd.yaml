id: jar-allah-ibn-fahd
name:
  ar: جار الله ابن فهد
  en: Jar Allah Ibn Fahd
died: 954
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد العزيز بن عمر
  nisba:
    - المكي
ids:
  shamela: 2840
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
