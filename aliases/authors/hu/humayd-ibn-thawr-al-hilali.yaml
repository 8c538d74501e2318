id: humayd-ibn-thawr-al-hilali
name:
  ar: حميد بن ثور الهلالي
  en: Humayd ibn Thawr al-Hilali
died: 1st century
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  known-as:
    - حميد بن ثور
  kunya:
    - أبو المثنى
  nisba:
    - الهلالي
    - العامري
ids:
  tdv: humeyd-b-sevr
sources:
  - work: tdv
    at: humeyd-b-sevr
    for:
      - name
    says:
      died: 70
review:
  status: model-labelled
