id: filib-jallad
name:
  ar: فيليب جلاد
  en: Filib Jallad
  translit: Fīlīb Jallād
died: 1332
prominence: 1
regions:
  - egypt
aliases:
  full:
    - فيليب بن يوسف
sources:
  - work: kahhala
    at: 8/89
    for:
      - name
      - died
review:
  status: model-labelled
