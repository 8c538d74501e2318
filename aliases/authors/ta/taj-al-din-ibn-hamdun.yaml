id: taj-al-din-ibn-hamdun
name:
  ar: تاج الدين ابن حمدون
  en: Taj al-Din Ibn Hamdun
born: 547
died: 608
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - الحسن بن محمد بن الحسن بن محمد بن حمدون
  kunya:
    - أبو سعد
  laqab:
    - تاج الدين
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 3/281
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/280
    for:
      - name
      - born
      - died
review:
  status: model-labelled
