id: muhammad-husayn-kashif-al-ghita
name:
  ar: محمد حسين كاشف الغطاء
  en: Muhammad Husayn Kashif al-Ghita
died: 1373
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
ids:
  openiti: 1373MuhammadHusaynKashifGhita
review:
  status: model-labelled
