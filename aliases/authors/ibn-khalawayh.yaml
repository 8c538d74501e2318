id: ibn-khalawayh
name:
  ar: ابن خالويه
  en: Ibn Khalawayh
died: 370
prominence: 3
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
review:
  status: model-labelled
