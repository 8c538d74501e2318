id: bibash-al-abdari
name:
  ar: بيبش العبدري
  en: Bibash al-Abdari
born: 524
died: 582
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  kunya:
    - أبو بكر
  nisba:
    - العبدري
    - الشاطبي
sources:
  - work: kahhala
    at: 3/85
    for:
      - name
      - born
      - died
review:
  status: model-labelled
