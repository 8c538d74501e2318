id: abu-bakr-ibn-abd-al-daim
name:
  ar: أبو بكر بن عبد الدائم
  en: Abu Bakr ibn Abd al-Da'im
died: 718
prominence: 1
aliases:
  full:
    - أبو بكر بن أحمد بن عبد الدائم بن نعمة
  nisba:
    - المقدسي
    - الصالحي
ids:
  shamela: 2266
  openiti: 0718IbnAhmadNabulusi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
