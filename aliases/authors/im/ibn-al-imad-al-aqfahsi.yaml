id: ibn-al-imad-al-aqfahsi
name:
  ar: ابن العماد الأقفهسي
  en: Ibn al-Imad al-Aqfahsi
born: 750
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
  - work: kahhala
    at: 2/26
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/118
    for:
      - name
      - died
      - school
  - work: tdv
    at: akfehsi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
