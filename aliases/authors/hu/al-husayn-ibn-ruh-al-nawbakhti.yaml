id: al-husayn-ibn-ruh-al-nawbakhti
name:
  ar: الحسين بن روح النوبختي
  en: al-Husayn ibn Ruh al-Nawbakhti
  translit: al-Ḥusayn ibn Rūḥ al-Nawbakhtī
died: 326
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - الحسين بن روح بن أبي بحر
  kunya:
    - أبو القاسم
ids:
  tdv: ibn-ruh
sources:
  - work: kahhala
    at: 4/8
    for:
      - name
      - died
  - work: tdv
    at: ibn-ruh
    for:
      - name
      - died
review:
  status: model-labelled
