id: ibn-adi
name:
  ar: ابن عدي
  en: Ibn Adi
  translit: Ibn ʻAdī
born: 277
died: 365
prominence: 3
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
