id: yahya-ibn-mari
name:
  ar: يحيى ابن ماري
  en: Yahya Ibn Mari
died: 589
prominence: 1
tradition: christian
fields:
  - physician
  - litterateur
regions:
  - iraq
aliases:
  full:
    - يحيى بن سعيد بن ماري
  kunya:
    - أبو العباس
  nisba:
    - البصري
    - البغدادي
sources:
  - work: kahhala
    at: 13/200
    for:
      - name
      - died
review:
  status: model-labelled
