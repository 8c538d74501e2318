id: sadiya-al-fayyumi
name:
  ar: سعديا الفيومي
  en: Sa'diya al-Fayyumi
  translit: Saʻdiyā al-Fayyūmī
died: 330
prominence: 3
tradition: jewish
fields:
  - theologian
  - exegete
regions:
  - egypt
  - iraq
aliases:
  full:
    - سعيد بن يوسف
  exonym:
    - Saadia Gaon
review:
  status: model-labelled
