id: badr-al-din-al-ghazzi
name:
  ar: بدر الدين الغزي
  en: Badr al-Din al-Ghazzi
born: 904
died: 984
prominence: 2
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو البركات
  nisba:
    - العامري
    - الدمشقي
ids:
  shamela: 651
  openiti: 0984BadrDinGhazzi
  viaf: "49075296"
  tdv: gazzi-bedreddin
sources:
  - work: kahhala
    at: 11/270
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/254
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: gazzi-bedreddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
