id: abd-allah-ibn-said-al-lahji
name:
  ar: عبد الله بن سعيد اللحجي
  en: Abd Allah ibn Sa'id al-Lahji
born: 1343
died: 1410
prominence: 1
school: shafii
aliases:
  known-as:
    - عبد الله عبادي اللحجي
ids:
  shamela: 1393
sources:
  - work: takmila
    at: "331"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
