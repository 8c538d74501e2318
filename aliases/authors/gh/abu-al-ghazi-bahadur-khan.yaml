id: abu-al-ghazi-bahadur-khan
name:
  ar: أبو الغازي بهادر خان
  en: Abu al-Ghazi Bahadur Khan
died: 1074
prominence: 2
regions:
  - central-asia
ids:
  tdv: ebulgazi-bahadir-han
sources:
  - work: tdv
    at: ebulgazi-bahadir-han
    for:
      - died
review:
  status: model-labelled
