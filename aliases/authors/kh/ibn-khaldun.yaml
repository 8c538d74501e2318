id: ibn-khaldun
name:
  ar: ابن خلدون
  en: Ibn Khaldun
  translit: Ibn Khaldūn
born: 732
died: 808
prominence: 5
school: maliki
tradition: sunni
fields:
  - historian
regions:
  - maghrib
  - egypt
aliases:
  full:
    - عبد الرحمن بن محمد بن محمد بن خلدون
  kunya:
    - أبو زيد
  laqab:
    - ولي الدين
  nisba:
    - الحضرمي
    - الإشبيلي
    - التونسي
    - المالكي
  exonym:
    - Abenjaldun
ids:
  shamela: 731
  openiti: 0808IbnKhaldun
  wikidata: Q9294
  viaf: "41841661"
  tdv: ibn-haldun
note: Historian, statesman and judge from Tunis, known for his theory of society.
sources:
  - work: kahhala
    at: 5/188
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/529
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-haldun
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
