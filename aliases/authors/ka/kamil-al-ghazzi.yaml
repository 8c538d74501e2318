id: kamil-al-ghazzi
name:
  ar: كامل الغزي
  en: Kamil al-Ghazzi
born: 1271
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
  - work: kahhala
    at: 8/140
    for:
      - name
      - born
    says:
      died: 1352
  - work: shamela
    for:
      - died
review:
  status: model-labelled
