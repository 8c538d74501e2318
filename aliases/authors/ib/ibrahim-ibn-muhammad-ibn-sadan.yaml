id: ibrahim-ibn-muhammad-ibn-sadan
name:
  ar: إبراهيم بن محمد بن سعدان
  en: Ibrahim ibn Muhammad ibn Sa'dan
died: about 250
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن سعدان بن المبارك
  nisba:
    - النحوي
sources:
  - work: kahhala
    at: 1/94
    for:
      - name
      - died
  - work: hadiyya
    at: 1/3
    for:
      - name
      - died
review:
  status: model-labelled
