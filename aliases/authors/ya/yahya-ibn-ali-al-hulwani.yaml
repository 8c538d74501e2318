id: yahya-ibn-ali-al-hulwani
name:
  ar: يحيى بن علي الحلواني
  en: Yahya ibn Ali al-Hulwani
  translit: Yaḥyá ibn ʻAlī al-Ḥulwānī
born: 450
died: 520
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - يحيى بن علي بن الحسن
  kunya:
    - أبو سعد
sources:
  - work: kahhala
    at: 13/212
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/520
    for:
      - name
      - born
      - died
review:
  status: model-labelled
