id: jar-allah-ibn-fahd
name:
  ar: جار الله ابن فهد
  en: Jar Allah Ibn Fahd
born: 891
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
  - work: kahhala
    at: 10/175
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/241
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
