id: bashshar-ibn-burd
name:
  ar: بشار بن برد
  en: Bashshar ibn Burd
died: 167 or 168
prominence: 3
aliases:
  full:
    - بشار بن برد
  kunya:
    - أبو معاذ
  nisba:
    - العقيلي
review:
  status: model-labelled
