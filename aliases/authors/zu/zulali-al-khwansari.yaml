id: zulali-al-khwansari
name:
  ar: زلالي الخوانساري
  en: Zulali al-Khwansari
died: about 1024
prominence: 2
regions:
  - iran
ids:
  viaf: "58765264"
  tdv: zulali
sources:
  - work: tdv
    at: zulali
    for:
      - name
review:
  status: model-labelled
