id: al-jassas
name:
  ar: الجصاص
  en: al-Jassas
died: 370
prominence: 4
aliases:
  known-as:
    - أبو بكر الرازي الجصاص
  full:
    - أحمد بن علي
  kunya:
    - أبو بكر
  nisba:
    - الجصاص
    - الرازي
    - الحنفي
ids:
  shamela: 21
  openiti: 0370IbnCaliJassas
  wikidata: Q6820252
review:
  status: model-labelled
