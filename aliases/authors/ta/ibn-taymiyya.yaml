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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
