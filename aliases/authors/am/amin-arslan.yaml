id: amin-arslan
name:
  ar: أمين أرسلان
  en: Amin Arslan
  translit: Amīn Arslān
died: 1362
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - أمين بن مجيد بن ملحم
ids:
  openiti: 1362AminArslan
sources:
  - work: kahhala
    at: 3/13
    for:
      - name
      - died
  - work: openiti
    at: 1362AminArslan
    for:
      - name
      - died
review:
  status: model-labelled
