id: ibrahim-al-fiqi
name:
  ar: إبراهيم الفقي
  en: Ibrahim al-Fiqi
died: 1433
prominence: 2
aliases:
  regional:
    - Ibrahim Elfiky
ids:
  shamela: 1322
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
