id: bashshar-ibn-burd
name:
  ar: بشار بن برد
  en: Bashshar ibn Burd
  translit: Bashshār ibn Burd
born: about 95
died: 167 or 168
prominence: 3
fields:
  - poet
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
sources:
  - work: kahhala
    at: 3/44
    for:
      - name
    says:
      died: 167
  - work: hadiyya
    at: 1/232
    for:
      - name
    says:
      died: 168
  - work: tdv
    at: bessar-b-burd
    for:
      - name
    says:
      died: 167
review:
  status: model-labelled
