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
theology: athari
fields:
  - traditionist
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
  - work: kahhala
    at: 2/293
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/211
    for:
      - died
    says:
      born: 459
  - work: tdv
    at: teymi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
