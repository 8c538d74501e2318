id: ibn-al-suqai
name:
  ar: ابن الصقاعي
  en: Ibn al-Suqa'i
died: 726
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - فضل الله بن أبي الفخر
ids:
  tdv: ibnus-sukai
sources:
  - work: kahhala
    at: 8/76
    for:
      - name
      - died
  - work: tdv
    at: ibnus-sukai
    for:
      - name
      - died
review:
  status: model-labelled
