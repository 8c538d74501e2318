id: yusuf-ibn-khalil-al-dimashqi
name:
  ar: يوسف بن خليل الدمشقي
  en: Yusuf ibn Khalil al-Dimashqi
born: 555
died: 648
prominence: 2
school: hanbali
regions:
  - syria
aliases:
  full:
    - يوسف بن خليل بن قراجا
  kunya:
    - أبو الحجاج
  laqab:
    - شمس الدين
  nisba:
    - الدمشقي
    - الحلبي
ids:
  shamela: 1830
  openiti: 0648IbnKhalilHalabi
sources:
  - work: kahhala
    at: 13/297
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/554
    for:
      - name
      - died
  - work: zirikli
    at: ابن خليل
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
