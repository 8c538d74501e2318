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
  - work: kahhala
    at: 5/172
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/523
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-asakir-ebu-mansur
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
