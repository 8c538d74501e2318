id: mustafa-al-shaka
name:
  ar: مصطفى الشكعة
  en: Mustafa al-Shak'a
died: 1432
prominence: 2
regions:
  - egypt
ids:
  shamela: 1486
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
