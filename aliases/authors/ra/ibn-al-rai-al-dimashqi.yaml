id: ibn-al-rai-al-dimashqi
name:
  ar: ابن الراعي الدمشقي
  en: Ibn al-Ra'i al-Dimashqi
born: 1119
died: 1195
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن مصطفى
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/28
    for:
      - name
      - born
      - died
review:
  status: model-labelled
