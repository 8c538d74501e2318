id: ibrahim-zayd-al-kilani
name:
  ar: إبراهيم زيد الكيلاني
  en: Ibrahim Zayd al-Kilani
died: 1434
prominence: 1
ids:
  shamela: 2133
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
