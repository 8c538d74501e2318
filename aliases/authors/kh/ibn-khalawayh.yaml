id: ibn-khalawayh
name:
  ar: ابن خالويه
  en: Ibn Khalawayh
  translit: Ibn Khālawayh
died: 370
prominence: 3
regions:
  - syria
  - iraq
teachers:
  - ibn-mujahid
  - ibn-durayd
  - abu-bakr-ibn-al-anbari
aliases:
  full:
    - الحسين بن أحمد بن خالويه
  kunya:
    - أبو عبد الله
  nisba:
    - الهمذاني
ids:
  shamela: 1436
  openiti: 0370IbnAhmadIbnKhalawayh
  wikidata: Q4118843
  tdv: ibn-haleveyh
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
