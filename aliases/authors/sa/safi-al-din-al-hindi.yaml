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
  - work: kahhala
    at: 10/160
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/143
    for:
      - name
      - died
  - work: tdv
    at: hindi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
