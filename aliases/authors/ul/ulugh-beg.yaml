id: ulugh-beg
name:
  ar: ألغ بك
  en: Ulugh Beg
  translit: Ulugh Beg
born: 796
died: 853
prominence: 3
regions:
  - central-asia
ids:
  viaf: "66844656"
review:
  status: model-labelled
