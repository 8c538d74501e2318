id: kamil-al-ghazzi
name:
  ar: كامل الغزي
  en: Kamil al-Ghazzi
died: 1351
prominence: 2
regions:
  - syria
aliases:
  full:
    - كامل بن حسين بن محمد بن مصطفى
  nisba:
    - البالي
    - الحلبي
ids:
  shamela: 1945
  openiti: 1351IbnHusaynGhazzi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
