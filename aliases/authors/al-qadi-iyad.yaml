id: al-qadi-iyad
name:
  ar: القاضي عياض
  en: al-Qadi Iyad
died: 544
prominence: 4
aliases:
  known-as:
    - عياض
  full:
    - عياض بن موسى بن عياض
  kunya:
    - أبو الفضل
  nisba:
    - اليحصبي
    - السبتي
    - المالكي
ids:
  shamela: 662
  openiti: 0544QadiCiyad
  wikidata: Q3101035
review:
  status: model-labelled
