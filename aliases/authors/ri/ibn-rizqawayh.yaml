id: ibn-rizqawayh
name:
  ar: ابن رزقويه
  en: Ibn Rizqawayh
died: 412
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن محمد بن أحمد بن رزق
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
    - البزاز
ids:
  shamela: 2256
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
