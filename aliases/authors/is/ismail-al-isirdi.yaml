id: ismail-al-isirdi
name:
  ar: إسماعيل الإسعردي
  en: Isma'il al-Is'irdi
died: 1350
prominence: 1
ids:
  shamela: 2101
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
