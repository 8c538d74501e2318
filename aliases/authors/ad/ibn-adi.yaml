id: ibn-adi
name:
  ar: ابن عدي
  en: Ibn Adi
  translit: Ibn ʻAdī
born: 277
died: 365
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
teachers:
  - al-nasai
  - abu-yala-al-mawsili
  - ibn-khuzayma
aliases:
  full:
    - عبد الله بن عدي بن عبد الله
  kunya:
    - أبو أحمد
  nisba:
    - الجرجاني
ids:
  shamela: 721
  openiti: 0365IbnCadiJurjani
  wikidata: Q12177670
  tdv: ibn-adi
note: Hadith critic of Jurjan, not the philosopher Yahya ibn Adi.
sources:
  - work: kahhala
    at: 6/82
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/447
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن عدي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-adi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
