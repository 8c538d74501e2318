id: sadid-al-mulk-ibn-munqidh
name:
  ar: سديد الملك ابن منقذ
  en: Sadid al-Mulk Ibn Munqidh
died: 475 or 479
prominence: 1
fields:
  - poet
  - statesman
regions:
  - syria
aliases:
  full:
    - علي بن مقلد بن نصر بن منقذ
  kunya:
    - أبو الحسن
  nisba:
    - الكناني
sources:
  - work: kahhala
    at: 7/245
    for:
      - name
    says:
      died: 479
review:
  status: model-labelled
