id: muhammad-al-dawudi-al-dimashqi
name:
  ar: محمد الداوودي الدمشقي
  en: Muhammad al-Dawudi al-Dimashqi
born: 1294
died: 1345
prominence: 1
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن علي
  nisba:
    - الداوودي
    - الدمشقي
sources:
  - work: kahhala
    at: 11/247
    for:
      - name
      - born
      - died
review:
  status: model-labelled
