id: muhammad-al-khalili
name:
  ar: محمد الخليلي
  en: Muhammad al-Khalili
died: 1147
prominence: 1
school: shafii
regions:
  - palestine
aliases:
  full:
    - محمد بن محمد
ids:
  shamela: 2446
  openiti: 1147IbnSharafDinKhalili
sources:
  - work: kahhala
    at: 11/222
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
