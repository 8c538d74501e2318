id: ali-wafa
name:
  ar: علي وفا
  en: Ali Wafa
  translit: ʻAlī Wafā
born: 759
died: 807
prominence: 2
school: maliki
fields:
  - sufi
  - poet
regions:
  - egypt
aliases:
  known-as:
    - ابن وفا
  full:
    - علي بن محمد بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الشاذلي
ids:
  tdv: ali-vefa-es-sazeli
sources:
  - work: kahhala
    at: 7/231
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/727
    for:
      - name
      - born
      - died
  - work: tdv
    at: ali-vefa-es-sazeli
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_79007278
    for:
      - name
review:
  status: model-labelled
