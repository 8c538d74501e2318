id: ahmad-faris-al-shidyaq
name:
  ar: أحمد فارس الشدياق
  en: Ahmad Faris al-Shidyaq
  translit: Aḥmad Fāris al-Shidyāq
born: about 1219
died: 1304
prominence: 3
regions:
  - syria
  - europe
  - anatolia
aliases:
  known-as:
    - الشدياق
    - فارس الشدياق
  full:
    - أحمد فارس بن يوسف بن منصور
  nisba:
    - الشدياق
ids:
  shamela: 1230
  openiti: 1304AhmadFarisShidyaq
  wikidata: Q402204
  viaf: "17273766"
  lc: n85830020
  tdv: faris-es-sidyak
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
