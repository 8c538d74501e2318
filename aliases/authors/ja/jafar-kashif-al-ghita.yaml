id: jafar-kashif-al-ghita
name:
  ar: جعفر كاشف الغطاء
  en: Ja'far Kashif al-Ghita
  translit: Jaʻfar Kāshif al-Ghiṭāʼ
died: 1227 or 1228
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - جعفر بن خضر
ids:
  openiti: 1228JacfarKashifGhita
  tdv: kasifulgita-cafer-b-hizir
review:
  status: model-labelled
