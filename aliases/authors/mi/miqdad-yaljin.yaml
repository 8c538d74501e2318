id: miqdad-yaljin
name:
  ar: مقداد يالجن
  en: Miqdad Yaljin
died: 1442
prominence: 1
ids:
  shamela: 1568
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
