id: ibn-qadi-shuhba
name:
  ar: ابن قاضي شهبة
  en: Ibn Qadi Shuhba
born: 779
died: 851
prominence: 2
school: shafii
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
  - work: kahhala
    at: 3/57
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/128
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-kadi-suhbe-takiyyuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
