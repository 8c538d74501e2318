id: shams-al-din-al-khalili
name:
  ar: شمس الدين الخليلي
  en: Shams al-Din al-Khalili
died: about 800
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الخليلي
ids:
  tdv: halili-semseddin
sources:
  - work: kahhala
    at: 11/277
    for:
      - name
      - died
  - work: tdv
    at: halili-semseddin
    for:
      - name
review:
  status: model-labelled
