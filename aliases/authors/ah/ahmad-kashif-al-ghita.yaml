id: ahmad-kashif-al-ghita
name:
  ar: أحمد كاشف الغطاء
  en: Ahmad Kashif al-Ghita
born: 1295
died: 1344
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي بن محمد رضا بن موسى بن جعفر
  nisba:
    - النجفي
sources:
  - work: kahhala
    at: 2/19
    for:
      - name
      - born
      - died
review:
  status: model-labelled
