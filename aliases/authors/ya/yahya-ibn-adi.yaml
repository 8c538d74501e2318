id: yahya-ibn-adi
name:
  ar: يحيى بن عدي
  en: Yahya ibn Adi
  translit: Yaḥyá ibn ʻAdī
born: 280
died: 363 or 364
prominence: 3
tradition: christian
fields:
  - philosopher
  - translator
regions:
  - iraq
teachers:
  - matta-ibn-yunus
  - al-farabi
aliases:
  full:
    - يحيى بن عدي بن حميد
  kunya:
    - أبو زكريا
ids:
  openiti: 0364YahyaIbnCadi
  tdv: yahya-b-adi
sources:
  - work: kahhala
    at: 13/211
    for:
      - name
      - aliases
      - born
    says:
      died: 364
  - work: tdv
    at: yahya-b-adi
    for:
      - name
      - teachers
    says:
      died: 364
review:
  status: model-labelled
