id: yasin-al-khalili
name:
  ar: ياسين الخليلي
  en: Yasin al-Khalili
died: 1086
prominence: 1
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - ياسين بن محمد
  nisba:
    - الخليلي
sources:
  - work: kahhala
    at: 13/178
    for:
      - name
      - died
  - work: hadiyya
    at: 2/512
    for:
      - name
review:
  status: model-labelled
