id: sibt-ibn-al-jawzi
name:
  ar: سبط ابن الجوزي
  en: Sibt Ibn al-Jawzi
  translit: Sibṭ Ibn al-Jawzī
born: 581 or 582
died: 654
prominence: 3
school: hanafi
regions:
  - syria
teachers:
  - ibn-al-jawzi
aliases:
  full:
    - يوسف بن قزأوغلي بن عبد الله
  kunya:
    - أبو المظفر
  laqab:
    - شمس الدين
  nisba:
    - البغدادي
    - الحنفي
ids:
  shamela: 1700
  openiti: 0654SibtIbnJawzi
  wikidata: Q846343
  viaf: "90069965"
  lc: n85038120
  tdv: sibt-ibnul-cevzi
note: Preacher and historian of Damascus, grandson of Ibn al-Jawzi.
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
