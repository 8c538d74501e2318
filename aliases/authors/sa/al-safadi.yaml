id: al-safadi
name:
  ar: الصفدي
  en: al-Safadi
  translit: al-Ṣafadī
born: 696
died: 764
prominence: 4
school: shafii
tradition: sunni
fields:
  - historian
  - litterateur
regions:
  - syria
  - egypt
teachers:
  - abu-hayyan-al-andalusi
  - ibn-sayyid-al-nas
  - al-dhahabi
  - ibn-nubata-al-misri
aliases:
  known-as:
    - الصلاح الصفدي
  full:
    - خليل بن أيبك بن عبد الله
  kunya:
    - أبو الصفاء
  laqab:
    - صلاح الدين
  nisba:
    - الصفدي
ids:
  shamela: 680
  openiti: 0764Safadi
  wikidata: Q12220160
  viaf: "90041179"
  tdv: safedi
note: Mamluk chancery official, biographer and man of letters.
sources:
  - work: kahhala
    at: 4/114
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/351
    for:
      - name
      - born
      - died
  - work: tdv
    at: safedi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
