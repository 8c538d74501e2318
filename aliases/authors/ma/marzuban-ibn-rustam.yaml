id: marzuban-ibn-rustam
name:
  ar: مرزبان بن رستم
  en: Marzuban ibn Rustam
died: 4th century
prominence: 1
regions:
  - iran
aliases:
  known-as:
    - اسبهبد مرزبان
ids:
  shamela: 1160
note: A prince of Tabaristan to whom the lost original of the Marzuban-nama is ascribed.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
