id: ibrahim-marzuq
name:
  ar: إبراهيم مرزوق
  en: Ibrahim Marzuq
born: 1223
died: 1283
prominence: 1
fields:
  - poet
regions:
  - egypt
sources:
  - work: kahhala
    at: 1/111
    for:
      - name
      - born
      - died
review:
  status: model-labelled
