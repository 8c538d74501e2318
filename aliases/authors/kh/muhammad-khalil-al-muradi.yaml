id: muhammad-khalil-al-muradi
name:
  ar: محمد خليل المرادي
  en: Muhammad Khalil al-Muradi
born: 1173
died: 1206
prominence: 2
school: hanafi
aliases:
  full:
    - محمد خليل بن علي بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - المرادي
    - الحسيني
    - الدمشقي
    - الحنفي
ids:
  shamela: 676
  openiti: 1206Muradi
  wikidata: Q6399741
sources:
  - work: kahhala
    at: 9/290
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/349
    for:
      - name
      - died
  - work: zirikli
    at: المرادي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
