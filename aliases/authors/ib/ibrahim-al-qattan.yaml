id: ibrahim-al-qattan
name:
  ar: إبراهيم القطان
  en: Ibrahim al-Qattan
born: 1335
died: 1404
prominence: 1
ids:
  shamela: 1146
  openiti: 1404IbrahimQattan
sources:
  - work: takmila
    at: "22"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
