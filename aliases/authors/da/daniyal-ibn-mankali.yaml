id: daniyal-ibn-mankali
name:
  ar: دانيال بن منكلي
  en: Daniyal ibn Mankali
died: 696
prominence: 1
school: shafii
aliases:
  full:
    - دانيال بن منكلي بن صرفا
  kunya:
    - أبو الفضائل
  laqab:
    - ضياء الدين
  nisba:
    - التركماني
ids:
  shamela: 2207
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
