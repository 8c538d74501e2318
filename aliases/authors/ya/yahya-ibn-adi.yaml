id: yahya-ibn-adi
name:
  ar: يحيى بن عدي
  en: Yahya ibn Adi
  translit: Yaḥyá ibn ʻAdī
died: 363 or 364
prominence: 3
tradition: christian
regions:
  - iraq
teachers:
  - matta-ibn-yunus
  - al-farabi
aliases:
  kunya:
    - أبو زكريا
ids:
  openiti: 0364YahyaIbnCadi
  tdv: yahya-b-adi
sources:
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
