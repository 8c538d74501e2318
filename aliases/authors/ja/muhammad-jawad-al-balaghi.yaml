id: muhammad-jawad-al-balaghi
name:
  ar: محمد جواد البلاغي
  en: Muhammad Jawad al-Balaghi
  translit: Muḥammad Jawād al-Balāghī
died: 1352
prominence: 2
tradition: twelver
fields:
  - exegete
  - theologian
regions:
  - iraq
aliases:
  full:
    - محمد جواد بن حسن بن طالب
  nisba:
    - النجفي
ids:
  tdv: muhammed-cevad-el-belagi
sources:
  - work: kahhala
    at: 3/164
    for:
      - name
      - died
  - work: kahhala
    at: 9/163
    for:
      - name
      - died
  - work: tdv
    at: muhammed-cevad-el-belagi
    for:
      - name
review:
  status: model-labelled
