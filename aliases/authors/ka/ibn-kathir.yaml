id: ibn-kathir
name:
  ar: ابن كثير
  en: Ibn Kathir
  translit: Ibn Kathīr
born: about 701
died: 774
prominence: 5
school: shafii
tradition: sunni
regions:
  - syria
teachers:
  - al-mizzi
  - ibn-taymiyya
  - al-dhahabi
aliases:
  full:
    - إسماعيل بن عمر بن كثير
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
  nisba:
    - القرشي
    - البصروي
    - الدمشقي
    - الشافعي
ids:
  shamela: 3
  openiti: 0774IbnKathir
  wikidata: Q369690
  lc: n83064845
  tdv: ibn-kesir-ebul-fida
note: Exegete, historian and traditionist of Damascus, not the Meccan Quran reader.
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
