id: muhammad-hayat-al-sindi
name:
  ar: محمد حياة السندي
  en: Muhammad Hayat al-Sindi
died: 1163
prominence: 2
aliases:
  full:
    - محمد حياة بن إبراهيم
  nisba:
    - السندي
    - المدني
ids:
  shamela: 605
  openiti: 1163MuhammadHayatSindi
sources:
  - work: kahhala
    at: 9/275
    for:
      - name
      - died
  - work: hadiyya
    at: 2/327
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
