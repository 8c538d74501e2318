id: qustaki-al-himsi
name:
  ar: قسطاكي الحمصي
  en: Qustaki al-Himsi
  translit: Qusṭākī al-Ḥimṣī
born: 1274
died: 1360
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - قسطاكي بن يوسف بن بطرس
sources:
  - work: kahhala
    at: 8/132
    for:
      - name
      - born
      - died
review:
  status: model-labelled
