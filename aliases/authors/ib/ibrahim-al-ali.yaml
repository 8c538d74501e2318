id: ibrahim-al-ali
name:
  ar: إبراهيم العلي
  en: Ibrahim al-Ali
died: 1425
prominence: 1
ids:
  shamela: 2735
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
