id: bashshar-ibn-burd
name:
  ar: بشار بن برد
  en: Bashshar ibn Burd
  translit: Bashshār ibn Burd
born: about 95
died: 167 or 168
prominence: 3
regions:
  - iraq
aliases:
  full:
    - بشار بن برد
  kunya:
    - أبو معاذ
  nisba:
    - العقيلي
ids:
  openiti: 0167BashsharIbnBurdShacir
  lc: n50065927
  tdv: bessar-b-burd
review:
  status: model-labelled
