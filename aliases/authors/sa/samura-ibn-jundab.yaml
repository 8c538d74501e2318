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
  nisba:
    - الفزاري
ids:
  tdv: semure-b-cundeb
review:
  status: model-labelled
