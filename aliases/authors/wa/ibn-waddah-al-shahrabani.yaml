id: ibn-waddah-al-shahrabani
name:
  ar: ابن وضاح الشهراباني
  en: Ibn Waddah al-Shahrabani
  translit: Ibn Waḍḍāḥ al-Shahrābānī
died: 672
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن محمد
  kunya:
    - أبو الحسن
  laqab:
    - كمال الدين
sources:
  - work: kahhala
    at: 7/231
    for:
      - name
      - died
  - work: hadiyya
    at: 1/712
    for:
      - name
      - died
review:
  status: model-labelled
