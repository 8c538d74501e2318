id: shuayb-al-jalili-al-tilimsani
name:
  ar: شعيب الجليلي التلمساني
  en: Shu'ayb al-Jalili al-Tilimsani
  translit: Shuʻayb al-Jalīlī al-Tilimsānī
born: 1259
died: 1347
prominence: 1
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - شعيب بن علي بن محمد
  kunya:
    - أبو بكر
  nisba:
    - البوبكري
sources:
  - work: kahhala
    at: 4/302
    for:
      - name
      - born
      - died
review:
  status: model-labelled
