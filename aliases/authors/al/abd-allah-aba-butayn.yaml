id: abd-allah-aba-butayn
name:
  ar: عبد الله أبا بطين
  en: Abd Allah Aba Butayn
born: 1194
died: 1282
prominence: 2
school: hanbali
aliases:
  known-as:
    - أبا بطين
    - أبابطين
  full:
    - عبد الله بن عبد الرحمن بن عبد العزيز
  nisba:
    - النجدي
    - الحنبلي
ids:
  shamela: 47
  openiti: 1282Ababutayn
  wikidata: Q12223316
sources:
  - work: kahhala
    at: 6/72
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/491
    for:
      - school
    says:
      died: 1281
  - work: shamela
    for:
      - died
review:
  status: model-labelled
