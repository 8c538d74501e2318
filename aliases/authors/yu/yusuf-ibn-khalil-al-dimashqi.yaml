id: yusuf-ibn-khalil-al-dimashqi
name:
  ar: يوسف بن خليل الدمشقي
  en: Yusuf ibn Khalil al-Dimashqi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
