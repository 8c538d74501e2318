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
  - work: kahhala
    at: 3/131
    for:
      - name
      - died
  - work: hadiyya
    at: 1/253
    for:
      - name
      - died
  - work: tdv
    at: serrac-cafer-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
