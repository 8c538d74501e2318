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
  - work: kahhala
    at: 5/263
    for:
      - name
      - died
  - work: hadiyya
    at: 1/575
    for:
      - name
      - died
  - work: taqrib
    at: "4132"
    for:
      - name
    says:
      died: after 230
  - work: tdv
    at: kinani-abdulaziz-b-yahya
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
