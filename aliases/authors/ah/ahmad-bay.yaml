id: ahmad-bay
name:
  ar: أحمد باي
  en: Ahmad Bay
died: 1266
prominence: 2
regions:
  - maghrib
aliases:
  full:
    - أحمد بن محمد الشريف بن أحمد
  exonym:
    - Ahmed Bey
ids:
  shamela: 2652
  openiti: 1266AhmadBay
note: The last bey of Constantine.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
