id: ali-al-kizawani
name:
  ar: علي الكيزواني
  en: Ali al-Kizawani
born: 888
died: 955
prominence: 1
fields:
  - sufi
regions:
  - syria
  - hijaz
aliases:
  full:
    - علي بن أحمد بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - الكيزواني
    - الحموي
    - الشاذلي
sources:
  - work: kahhala
    at: 7/28
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/745
    for:
      - name
      - born
      - died
review:
  status: model-labelled
