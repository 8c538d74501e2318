id: jafar-ibn-harb
name:
  ar: جعفر بن حرب
  en: Ja'far ibn Harb
  translit: Jaʻfar ibn Ḥarb
born: 177
died: 236
prominence: 2
tradition: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  kunya:
    - أبو الفضل
  nisba:
    - الهمداني
    - البغدادي
ids:
  tdv: cafer-b-harb
sources:
  - work: kahhala
    at: 3/136
    for:
      - name
      - born
      - died
  - work: tdv
    at: cafer-b-harb
    for:
      - name
      - born
      - died
review:
  status: model-labelled
