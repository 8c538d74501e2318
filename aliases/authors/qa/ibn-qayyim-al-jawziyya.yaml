id: ibn-qayyim-al-jawziyya
name:
  ar: ابن قيم الجوزية
  en: Ibn Qayyim al-Jawziyya
  translit: Ibn Qayyim al-Jawzīyah
born: 691
died: 751
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
  - theologian
regions:
  - syria
teachers:
  - ibn-taymiyya
  - al-mizzi
aliases:
  known-as:
    - ابن القيم
  full:
    - محمد بن أبي بكر بن أيوب بن سعد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الزرعي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 14
  openiti: 0751IbnQayyimJawziyya
  wikidata: Q119679
  viaf: "56722174"
  lc: n80138230
  tdv: ibn-kayyim-el-cevziyye
note: Hanbali theologian, jurist and spiritual writer of Damascus, the chief pupil of Ibn Taymiyya.
sources:
  - work: kahhala
    at: 9/106
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/158
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-kayyim-el-cevziyye
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
