id: ibrahim-ibn-muhammad-al-nasawi
name:
  ar: إبراهيم بن محمد النسوي
  en: Ibrahim ibn Muhammad al-Nasawi
died: 519
prominence: 1
fields:
  - philologist
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - النسوي
    - العميدي
sources:
  - work: kahhala
    at: 1/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/9
    for:
      - name
      - died
review:
  status: model-labelled
