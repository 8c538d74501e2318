id: muhammad-husayn-kashif-al-ghita
name:
  ar: محمد حسين كاشف الغطاء
  en: Muhammad Husayn Kashif al-Ghita
born: 1294
died: 1373
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
ids:
  openiti: 1373MuhammadHusaynKashifGhita
  tdv: kasifulgita-muhammed-huseyin
sources:
  - work: kahhala
    at: 9/250
    for:
      - name
      - born
      - died
  - work: tdv
    at: kasifulgita-muhammed-huseyin
    for:
      - name
review:
  status: model-labelled
