id: ibn-abi-umar-al-maqdisi
name:
  ar: ابن أبي عمر المقدسي
  en: Ibn Abi Umar al-Maqdisi
  translit: Ibn Abī ʻUmar al-Maqdisī
born: 597
died: 682
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - syria
teachers:
  - ibn-qudama
aliases:
  known-as:
    - ابن أبي عمر
    - شمس الدين ابن قدامة
  full:
    - عبد الرحمن بن محمد بن أحمد بن قدامة
  kunya:
    - أبو الفرج
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 578
  openiti: 0682CabdRahmanIbnQudama
  wikidata: Q25452443
  tdv: ibn-kudame-ebul-ferec
note: Shams al-Din Ibn Qudama, Hanbali judge of Damascus and nephew of the author of al-Mughni.
sources:
  - work: kahhala
    at: 5/169
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/525
    for:
      - born
      - died
      - school
  - work: tdv
    at: ibn-kudame-ebul-ferec
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
