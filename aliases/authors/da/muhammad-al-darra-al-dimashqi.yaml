id: muhammad-al-darra-al-dimashqi
name:
  ar: محمد الدرا الدمشقي
  en: Muhammad al-Darra al-Dimashqi
born: 1028
died: 1065
prominence: 1
school: shafii
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن نور الدين بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/82
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
