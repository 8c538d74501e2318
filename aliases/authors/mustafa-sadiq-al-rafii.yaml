id: mustafa-sadiq-al-rafii
name:
  ar: مصطفى صادق الرافعي
  en: Mustafa Sadiq al-Rafi'i
died: 1356
prominence: 3
aliases:
  known-as:
    - الرافعي
  full:
    - مصطفى صادق بن عبد الرزاق بن سعيد
  nisba:
    - الرافعي
ids:
  shamela: 1149
  openiti: 1356MustafaSadiqRafici
  wikidata: Q403489
review:
  status: model-labelled
