id: benjamin-of-tudela
name:
  ar: بنيامين التطيلي
  en: Benjamin of Tudela
  translit: Binyāmīn al-Tuṭīlī
died: 569
prominence: 3
tradition: jewish
fields:
  - traveller
regions:
  - europe
aliases:
  full:
    - بنيامين بن يونة
  nisba:
    - التطيلي
  exonym:
    - Benjamin of Tudela
ids:
  shamela: 1936
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
