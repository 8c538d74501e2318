id: husayn-awda-al-dimashqi
name:
  ar: حسين عودة الدمشقي
  en: Husayn Awda al-Dimashqi
died: about 1332
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - حسين بن مصطفى
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/63
    for:
      - name
    says:
      died: 1331
review:
  status: model-labelled
