id: ibn-al-imad-al-aqfahsi
name:
  ar: ابن العماد الأقفهسي
  en: Ibn al-Imad al-Aqfahsi
died: 808
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن عماد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الأقفهسي
ids:
  shamela: 646
  openiti: 0808IbnCimadDinShihabDinAqfahsi
  tdv: akfehsi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
