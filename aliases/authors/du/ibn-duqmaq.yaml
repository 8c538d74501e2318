id: ibn-duqmaq
name:
  ar: ابن دقماق
  en: Ibn Duqmaq
born: 750
died: 809
prominence: 2
school: hanafi
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمد بن أيدمر
  laqab:
    - صارم الدين
  nisba:
    - العلائي
ids:
  shamela: 2761
  openiti: 0809IbnDuqmaq
  tdv: ibn-dokmak
sources:
  - work: kahhala
    at: 1/86
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-dokmak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
