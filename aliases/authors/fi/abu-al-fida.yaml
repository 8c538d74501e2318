id: abu-al-fida
name:
  ar: أبو الفداء
  en: Abu al-Fida
  translit: Abū al-Fidāʼ
born: 672
died: 732
prominence: 3
tradition: sunni
fields:
  - historian
  - geographer
regions:
  - syria
teachers:
  - ibn-wasil
aliases:
  known-as:
    - الملك المؤيد صاحب حماة
  full:
    - إسماعيل بن علي بن محمود
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
    - الملك المؤيد
  nisba:
    - الأيوبي
    - الحموي
  exonym:
    - Abulfeda
    - Aboulféda
ids:
  shamela: 734
  openiti: 0732AbuFida
  wikidata: Q311462
  viaf: "49358074"
  tdv: ebul-fida
note: Ayyubid prince of Hama, historian and geographer; not Ibn Kathir, who has the same kunya.
sources:
  - work: kahhala
    at: 2/282
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/214
    for:
      - name
      - born
      - died
  - work: zirikli
    at: أبو الفداء
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-fida
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
