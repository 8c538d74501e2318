id: ibn-mulla-farrukh
name:
  ar: ابن ملا فروخ
  en: Ibn Mulla Farrukh
died: 1061
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن عبد العظيم
  nisba:
    - المكي
    - الرومي
    - الموروي
ids:
  shamela: 1701
  openiti: 1061IbnMullaFarrukhRumi
sources:
  - work: kahhala
    at: 10/177
    for:
      - school
    says:
      died: alive in 1051
  - work: hadiyya
    at: 2/280
    for:
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
