id: abd-al-aziz-al-kinani
name:
  ar: عبد العزيز الكناني
  en: Abd al-Aziz al-Kinani
died: 240
prominence: 2
aliases:
  full:
    - عبد العزيز بن يحيى بن مسلم
  kunya:
    - أبو الحسن
  nisba:
    - الكناني
    - المكي
ids:
  shamela: 193
  openiti: 0240IbnYahyaKinani
  wikidata: Q105476493
  tdv: kinani-abdulaziz-b-yahya
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
