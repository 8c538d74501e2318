id: ibrahim-fatta
name:
  ar: إبراهيم فتة
  en: Ibrahim Fatta
born: 1204
died: 1290
prominence: 1
fields:
  - grammarian
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن محمد سعيد
sources:
  - work: kahhala
    at: 1/95
    for:
      - name
      - born
      - died
review:
  status: model-labelled
