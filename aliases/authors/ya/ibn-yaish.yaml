id: ibn-yaish
name:
  ar: ابن يعيش
  en: Ibn Ya'ish
  translit: Ibn Yaʻīsh
born: 553
died: 643
prominence: 3
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - يعيش بن علي بن يعيش
  kunya:
    - أبو البقاء
  laqab:
    - موفق الدين
  nisba:
    - الأسدي
    - الحلبي
    - الموصلي
    - النحوي
ids:
  shamela: 2649
  openiti: 0643IbnYacish
  wikidata: Q6538180
  tdv: ibn-yais-ebul-beka
sources:
  - work: kahhala
    at: 13/256
    for:
      - name
      - died
    says:
      born: 556
  - work: hadiyya
    at: 2/548
    for:
      - name
      - died
    says:
      born: 556
  - work: tdv
    at: ibn-yais-ebul-beka
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
