id: najm-al-din-ibn-al-minfakh
name:
  ar: نجم الدين ابن المنفاخ
  en: Najm al-Din Ibn al-Minfakh
born: 593
died: 652
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  known-as:
    - ابن المنفاخ
    - ابن العالمة
  full:
    - أحمد بن أسعد
  kunya:
    - أبو العباس
  laqab:
    - نجم الدين
sources:
  - work: kahhala
    at: 1/162
    for:
      - name
      - born
      - died
review:
  status: model-labelled
