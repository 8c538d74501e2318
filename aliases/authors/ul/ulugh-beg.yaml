id: ulugh-beg
name:
  ar: ألغ بك
  en: Ulugh Beg
  translit: Ulugh Beg
born: 796
died: 853
prominence: 3
fields:
  - astronomer
  - statesman
regions:
  - central-asia
ids:
  viaf: "66844656"
sources:
  - work: hadiyya
    at: 2/197
    for:
      - name
      - died
review:
  status: model-labelled
