id: qiwam-al-sunna-al-asbahani
name:
  ar: إسماعيل التيمي الأصبهاني
  en: Isma'il al-Taymi al-Asbahani
  translit: Ismāʻīl al-Taymī al-Aṣbahānī
born: 457
died: 535
prominence: 3
school: shafii
tradition: sunni
regions:
  - iran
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
  tdv: teymi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
