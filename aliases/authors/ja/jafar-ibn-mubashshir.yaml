id: jafar-ibn-mubashshir
name:
  ar: جعفر بن مبشر
  en: Ja'far ibn Mubashshir
  translit: Jaʻfar ibn Mubashshir
died: 234
prominence: 2
tradition: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - جعفر بن مبشر بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - الثقفي
ids:
  tdv: cafer-b-mubessir
sources:
  - work: kahhala
    at: 3/143
    for:
      - name
      - died
  - work: tdv
    at: cafer-b-mubessir
    for:
      - name
      - died
review:
  status: model-labelled
