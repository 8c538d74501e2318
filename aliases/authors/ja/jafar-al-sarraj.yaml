id: jafar-al-sarraj
name:
  ar: السراج القارئ
  en: al-Sarraj al-Qari
died: 500
prominence: 2
aliases:
  full:
    - جعفر بن أحمد بن الحسين
  kunya:
    - أبو محمد
  nisba:
    - السراج
    - القارئ
    - البغدادي
ids:
  shamela: 838
  openiti: 0500IbnAhmadSarrajBaghdadi
  wikidata: Q85461327
  tdv: serrac-cafer-b-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
