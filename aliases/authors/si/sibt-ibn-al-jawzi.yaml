id: sibt-ibn-al-jawzi
name:
  ar: سبط ابن الجوزي
  en: Sibt Ibn al-Jawzi
  translit: Sibṭ Ibn al-Jawzī
born: 581 or 582
died: 654
prominence: 3
school: hanafi
fields:
  - historian
  - preacher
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
  - work: kahhala
    at: 13/324
    for:
      - name
      - died
  - work: hadiyya
    at: 2/554
    for:
      - name
      - died
      - school
    says:
      born: 581
  - work: tdv
    at: sibt-ibnul-cevzi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
