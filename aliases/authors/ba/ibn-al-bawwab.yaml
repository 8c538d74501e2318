id: ibn-al-bawwab
name:
  ar: ابن البواب
  en: Ibn al-Bawwab
  translit: Ibn al-Bawwāb
died: 413
prominence: 3
regions:
  - iraq
aliases:
  full:
    - علي بن هلال
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: ibnul-bevvab
sources:
  - work: kahhala
    at: 7/258
    for:
      - name
      - died
  - work: tdv
    at: ibnul-bevvab
    for:
      - name
      - died
review:
  status: model-labelled
