id: alqama-ibn-qays
name:
  ar: علقمة بن قيس
  en: Alqama ibn Qays
  translit: ʻAlqamah ibn Qays
died: 62
prominence: 3
regions:
  - iraq
teachers:
  - abd-allah-ibn-masud
aliases:
  kunya:
    - أبو شبل
  nisba:
    - النخعي
ids:
  tdv: alkame-b-kays
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
