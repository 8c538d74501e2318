id: hasan-ibn-ali-al-qannawji
name:
  ar: حسن بن علي القنوجي
  en: Hasan ibn Ali al-Qannawji
  translit: Ḥasan ibn ʻAlī al-Qannawjī
born: 1210
died: 1253
prominence: 1
regions:
  - south-asia
aliases:
  full:
    - حسن بن علي بن لطف الله
  nisba:
    - البخاري
sources:
  - work: kahhala
    at: 3/259
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/301
    for:
      - name
      - born
      - died
review:
  status: model-labelled
