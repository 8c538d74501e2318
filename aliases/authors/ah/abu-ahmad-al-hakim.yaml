id: abu-ahmad-al-hakim
name:
  ar: أبو أحمد الحاكم
  en: Abu Ahmad al-Hakim
born: 285
died: 378
prominence: 2
aliases:
  known-as:
    - الحاكم الكبير
  full:
    - محمد بن محمد بن أحمد بن إسحاق
  kunya:
    - أبو أحمد
  nisba:
    - النيسابوري
    - الكرابيسي
ids:
  shamela: 535
  openiti: 0378HakimKabir
  wikidata: Q16120302
  tdv: hakim-el-kebir
sources:
  - work: kahhala
    at: 11/180
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/50
    for:
      - name
  - work: zirikli
    at: الحاكم الكبير
    for:
      - name
      - born
      - died
  - work: tdv
    at: hakim-el-kebir
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
