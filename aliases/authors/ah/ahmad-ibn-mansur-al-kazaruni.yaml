id: ahmad-ibn-mansur-al-kazaruni
name:
  ar: أحمد بن منصور الكازروني
  en: Ahmad ibn Mansur al-Kazaruni
born: 516
died: 586
prominence: 1
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - iran
aliases:
  full:
    - أحمد بن منصور بن أحمد بن عبد الله
  kunya:
    - أبو العباس
  nisba:
    - الكازروني
sources:
  - work: kahhala
    at: 2/182
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
