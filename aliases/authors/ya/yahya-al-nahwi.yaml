id: yahya-al-nahwi
name:
  ar: يحيى النحوي
  en: Yahya al-Nahwi
died: about 54 BH
prominence: 2
tradition: christian
regions:
  - egypt
aliases:
  exonym:
    - John Philoponus
ids:
  tdv: yahya-en-nahvi
sources:
  - work: tdv
    at: yahya-en-nahvi
    for:
      - name
review:
  status: model-labelled
