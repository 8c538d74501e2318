id: ibn-khalawayh
name:
  ar: ابن خالويه
  en: Ibn Khalawayh
  translit: Ibn Khālawayh
died: 370
prominence: 3
fields:
  - grammarian
  - philologist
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
  - work: kahhala
    at: 3/310
    for:
      - name
      - died
  - work: hadiyya
    at: 1/306
    for:
      - name
      - died
  - work: tdv
    at: ibn-haleveyh
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
