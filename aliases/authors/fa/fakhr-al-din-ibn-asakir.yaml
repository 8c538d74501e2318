id: fakhr-al-din-ibn-asakir
name:
  ar: فخر الدين ابن عساكر
  en: Fakhr al-Din Ibn Asakir
born: 550
died: 620
prominence: 2
school: shafii
regions:
  - syria
teachers:
  - ibn-asakir
aliases:
  known-as:
    - أبو منصور ابن عساكر
  full:
    - عبد الرحمن بن محمد بن الحسن
  kunya:
    - أبو منصور
  laqab:
    - فخر الدين
  nisba:
    - الدمشقي
ids:
  shamela: 1719
  openiti: 0620IbnMuhammadIbnCasakir
  tdv: ibn-asakir-ebu-mansur
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
