id: abd-allah-aba-butayn
name:
  ar: عبد الله أبا بطين
  en: Abd Allah Aba Butayn
died: 1282
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
