id: dawud-barakat
name:
  ar: داود بركات
  en: Dawud Barakat
  translit: Dāwūd Barakāt
died: 1352
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1352DawudBarakat
sources:
  - work: openiti
    at: 1352DawudBarakat
    for:
      - name
      - died
review:
  status: model-labelled
