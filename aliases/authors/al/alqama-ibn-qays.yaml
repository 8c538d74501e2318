id: alqama-ibn-qays
name:
  ar: علقمة بن قيس
  en: Alqama ibn Qays
  translit: ʻAlqamah ibn Qays
died: 62
prominence: 3
fields:
  - jurist
regions:
  - iraq
teachers:
  - abd-allah-ibn-masud
aliases:
  full:
    - علقمة بن قيس بن عبد الله
  kunya:
    - أبو شبل
  nisba:
    - النخعي
ids:
  tdv: alkame-b-kays
sources:
  - work: taqrib
    at: "4681"
    for:
      - name
      - aliases
  - work: tdv
    at: alkame-b-kays
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
