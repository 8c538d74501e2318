id: najm-al-din-al-katibi
name:
  ar: نجم الدين الكاتبي
  en: Najm al-Din al-Katibi
died: 675
prominence: 3
aliases:
  known-as:
    - الكاتبي
    - دبيران
  full:
    - علي بن عمر بن علي
  laqab:
    - نجم الدين
  nisba:
    - الكاتبي
    - القزويني
review:
  status: model-labelled
