id: furugh-farrukhzad
name:
  ar: فروغ فرخزاد
  en: Furugh Farrukhzad
  translit: Furūgh Farrukhzād
died: 1386
prominence: 3
fields:
  - poet
regions:
  - iran
aliases:
  regional:
    - Forough Farrokhzad
review:
  status: model-labelled
