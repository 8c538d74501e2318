id: qiwam-al-sunna-al-asbahani
name:
  ar: إسماعيل التيمي الأصبهاني
  en: Isma'il al-Taymi al-Asbahani
died: 535
prominence: 3
aliases:
  full:
    - إسماعيل بن محمد بن الفضل
  kunya:
    - أبو القاسم
  laqab:
    - قوام السنة
  nisba:
    - التيمي
    - الأصبهاني
    - الأصفهاني
    - الطلحي
  epithet:
    - قوام السنة
ids:
  shamela: 204
  openiti: 0535QawwamSunna
  wikidata: Q16125235
review:
  status: model-labelled
