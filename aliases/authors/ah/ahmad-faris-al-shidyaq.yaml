id: ahmad-faris-al-shidyaq
name:
  ar: أحمد فارس الشدياق
  en: Ahmad Faris al-Shidyaq
  translit: Aḥmad Fāris al-Shidyāq
born: about 1219
died: 1304
prominence: 3
fields:
  - litterateur
  - philologist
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
  - work: kahhala
    at: 2/41
    for:
      - name
      - died
  - work: hadiyya
    at: 1/191
    for:
      - name
  - work: zirikli
    at: الشدياق
    for:
      - name
      - died
    says:
      born: 1219
  - work: tdv
    at: faris-es-sidyak
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
