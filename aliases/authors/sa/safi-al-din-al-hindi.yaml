id: safi-al-din-al-hindi
name:
  ar: صفي الدين الهندي
  en: Safi al-Din al-Hindi
died: 715
prominence: 2
school: shafii
aliases:
  known-as:
    - الصفي الهندي
  full:
    - محمد بن عبد الرحيم بن محمد
  nisba:
    - الأرموي
    - الهندي
ids:
  shamela: 2826
  openiti: 0715SafiHindi
  tdv: hindi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
