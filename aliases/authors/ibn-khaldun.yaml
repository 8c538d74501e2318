id: ibn-khaldun
name:
  ar: ابن خلدون
  en: Ibn Khaldun
died: 808
prominence: 5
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
review:
  status: model-labelled
