id: ibrahim-al-qattan
name:
  ar: إبراهيم القطان
  en: Ibrahim al-Qattan
died: 1404
prominence: 1
ids:
  shamela: 1146
  openiti: 1404IbrahimQattan
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
