id: abd-allah-ibn-said-al-lahji
name:
  ar: عبد الله بن سعيد اللحجي
  en: Abd Allah ibn Sa'id al-Lahji
died: 1410
prominence: 1
school: shafii
aliases:
  known-as:
    - عبد الله عبادي اللحجي
ids:
  shamela: 1393
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
