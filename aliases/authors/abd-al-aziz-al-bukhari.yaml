id: abd-al-aziz-al-bukhari
name:
  ar: عبد العزيز البخاري
  en: Abd al-Aziz al-Bukhari
died: 730
prominence: 3
aliases:
  full:
    - عبد العزيز بن أحمد بن محمد
  laqab:
    - علاء الدين
  nisba:
    - البخاري
    - الحنفي
ids:
  shamela: 630
  openiti: 0730IbnAhmadCalaDinBukhari
  wikidata: Q123397322
review:
  status: model-labelled
