id: umar-ibn-al-khattab
name:
  ar: عمر بن الخطاب
  en: Umar ibn al-Khattab
  translit: ʻUmar ibn al-Khaṭṭāb
died: 23
prominence: 5
fields:
  - statesman
regions:
  - hijaz
aliases:
  full:
    - عمر بن الخطاب بن نفيل
  kunya:
    - أبو حفص
  laqab:
    - الفاروق
  nisba:
    - العدوي
    - القرشي
ids:
  tdv: omer
sources:
  - work: taqrib
    at: "4888"
    for:
      - name
  - work: tdv
    at: omer
    for:
      - died
review:
  status: model-labelled
