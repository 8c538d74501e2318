id: nizam-al-mulk
name:
  ar: نظام الملك
  en: Nizam al-Mulk
  translit: Niẓām al-Mulk
born: 408
died: 485
prominence: 4
school: shafii
tradition: sunni
fields:
  - statesman
regions:
  - iran
aliases:
  full:
    - الحسن بن علي بن إسحاق
  kunya:
    - أبو علي
  laqab:
    - نظام الملك
    - قوام الدين
  nisba:
    - الطوسي
ids:
  shamela: 1296
  openiti: 0485NizamMulkWazir
  wikidata: Q298427
  viaf: "46772622"
  tdv: nizamulmulk
note: Seljuq vizier and founder of the Nizamiyya colleges.
sources:
  - work: kahhala
    at: 3/249
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/277
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: نظام الملك
    for:
      - name
      - born
      - died
  - work: tdv
    at: nizamulmulk
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
