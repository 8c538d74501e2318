id: ibn-taymiyya
name:
  ar: ابن تيمية
  en: Ibn Taymiyya
  translit: Ibn Taymīyah
born: 661
died: 728
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
  - theologian
  - traditionist
regions:
  - syria
  - egypt
teachers:
  - ibn-abi-umar-al-maqdisi
aliases:
  known-as:
    - تقي الدين ابن تيمية
  full:
    - أحمد بن عبد الحليم بن عبد السلام بن عبد الله بن أبي القاسم بن تيمية
  kunya:
    - أبو العباس
  laqab:
    - تقي الدين
  nisba:
    - الحراني
    - الدمشقي
    - الحنبلي
  epithet:
    - شيخ الإسلام
ids:
  shamela: 54
  openiti: 0728IbnTaymiyya
  wikidata: Q491558
  viaf: "12338225"
  lc: n79077267
  tdv: ibn-teymiyye-takiyyuddin
note: Taqi al-Din, Hanbali theologian and jurist of Damascus.
sources:
  - work: kahhala
    at: 1/261
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/105
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-teymiyye-takiyyuddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
