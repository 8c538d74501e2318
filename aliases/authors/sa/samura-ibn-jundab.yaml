id: samura-ibn-jundab
name:
  ar: سمرة بن جندب
  en: Samura ibn Jundab
  translit: Samurah ibn Jundab
died: about 59
prominence: 3
regions:
  - iraq
aliases:
  full:
    - سمرة بن جندب بن هلال
  nisba:
    - الفزاري
ids:
  tdv: semure-b-cundeb
sources:
  - work: taqrib
    at: "2630"
    for:
      - name
      - aliases
    says:
      died: 58
  - work: tdv
    at: semure-b-cundeb
    for:
      - name
review:
  status: model-labelled
