id: ibn-duqmaq
name:
  ar: ابن دقماق
  en: Ibn Duqmaq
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
