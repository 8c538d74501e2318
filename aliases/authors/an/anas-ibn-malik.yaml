id: anas-ibn-malik
name:
  ar: أنس بن مالك
  en: Anas ibn Malik
  translit: Anas ibn Mālik
died: 93
prominence: 5
regions:
  - hijaz
  - iraq
aliases:
  full:
    - أنس بن مالك بن النضر
  kunya:
    - أبو حمزة
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: enes-b-malik
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
