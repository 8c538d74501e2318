id: qays-ibn-al-khatim
name:
  ar: قيس بن الخطيم
  en: Qays ibn al-Khatim
died: about 2 BH
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - قيس بن الخطيم بن عدي
  kunya:
    - أبو يزيد
  nisba:
    - الأوسي
ids:
  shamela: 3018
  tdv: kays-b-hatim
sources:
  - work: kahhala
    at: 8/135
    for:
      - name
      - died
  - work: tdv
    at: kays-b-hatim
    for:
      - name
review:
  status: model-labelled
