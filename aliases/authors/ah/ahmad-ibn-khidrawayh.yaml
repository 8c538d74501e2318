id: ahmad-ibn-khidrawayh
name:
  ar: أحمد بن خضرويه
  en: Ahmad ibn Khidrawayh
  translit: Aḥmad ibn Khiḍrawayh
died: 240
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  kunya:
    - أبو حامد
  nisba:
    - البلخي
ids:
  tdv: ahmed-b-hadraveyh
sources:
  - work: kahhala
    at: 1/215
    for:
      - name
      - died
  - work: tdv
    at: ahmed-b-hadraveyh
    for:
      - name
      - died
review:
  status: model-labelled
