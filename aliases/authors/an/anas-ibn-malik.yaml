id: anas-ibn-malik
name:
  ar: أنس بن مالك
  en: Anas ibn Malik
  translit: Anas ibn Mālik
died: 93
prominence: 5
fields:
  - traditionist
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
  - work: taqrib
    at: "565"
    for:
      - name
  - work: tdv
    at: enes-b-malik
    for:
      - name
      - died
review:
  status: model-labelled
