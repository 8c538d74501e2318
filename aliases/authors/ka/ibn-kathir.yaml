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
fields:
  - historian
  - exegete
  - traditionist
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
note: Exegete, historian and traditionist of Damascus, not the Meccan Qur'an reader.
sources:
  - work: kahhala
    at: 2/283
    for:
      - name
      - died
      - school
    says:
      born: 700
  - work: hadiyya
    at: 1/215
    for:
      - name
      - died
      - school
    says:
      born: 705
  - work: tdv
    at: ibn-kesir-ebul-fida
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
