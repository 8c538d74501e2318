id: ridwan-al-janwi
name:
  ar: رضوان الجنوي
  en: Ridwan al-Janwi
born: 912
died: 991
prominence: 2
fields:
  - traditionist
  - sufi
regions:
  - morocco
aliases:
  full:
    - رضوان بن عبد الله
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 4/165
    for:
      - name
      - born
      - died
review:
  status: model-labelled
