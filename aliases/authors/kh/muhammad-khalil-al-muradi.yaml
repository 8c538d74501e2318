id: muhammad-khalil-al-muradi
name:
  ar: محمد خليل المرادي
  en: Muhammad Khalil al-Muradi
died: 1206
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
