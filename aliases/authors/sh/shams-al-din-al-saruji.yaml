id: shams-al-din-al-saruji
name:
  ar: شمس الدين السروجي
  en: Shams al-Din al-Saruji
died: 710
prominence: 2
school: hanafi
aliases:
  full:
    - أحمد بن إبراهيم بن عبد الغني
  kunya:
    - أبو العباس
  nisba:
    - السروجي
ids:
  shamela: 1902
  openiti: 0710IbnIbrahimShamsDinSuruji
  tdv: seruci
sources:
  - work: kahhala
    at: 1/140
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/104
    for:
      - died
      - school
  - work: tdv
    at: seruci
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
