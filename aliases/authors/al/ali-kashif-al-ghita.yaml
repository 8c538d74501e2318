id: ali-kashif-al-ghita
name:
  ar: علي كاشف الغطاء
  en: Ali Kashif al-Ghita
born: 1267
died: 1350
prominence: 2
tradition: twelver
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - علي بن محمد رضا بن موسى
  nisba:
    - النجفي
sources:
  - work: kahhala
    at: 7/198
    for:
      - name
      - born
      - died
review:
  status: model-labelled
