id: mustafa-al-khalidi
name:
  ar: مصطفى الخالدي
  en: Mustafa al-Khalidi
died: 1398
prominence: 1
ids:
  shamela: 2599
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
