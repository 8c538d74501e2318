id: ibn-qadi-shuhba
name:
  ar: ابن قاضي شهبة
  en: Ibn Qadi Shuhba
died: 851
prominence: 2
aliases:
  full:
    - أبو بكر بن أحمد بن محمد
  laqab:
    - تقي الدين
  nisba:
    - الأسدي
    - الدمشقي
    - الشافعي
ids:
  shamela: 683
  openiti: 0851IbnQadiShuhba
  wikidata: Q85461758
  tdv: ibn-kadi-suhbe-takiyyuddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
