id: ali-ibn-muhammad-al-muradi
name:
  ar: علي بن محمد المرادي
  en: Ali ibn Muhammad al-Muradi
  translit: ʻAlī ibn Muḥammad al-Murādī
born: 1132
died: 1184
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن مراد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 7/232
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/769
    for:
      - name
      - born
      - died
review:
  status: model-labelled
