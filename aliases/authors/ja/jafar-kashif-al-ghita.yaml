id: jafar-kashif-al-ghita
name:
  ar: جعفر كاشف الغطاء
  en: Ja'far Kashif al-Ghita
  translit: Jaʻfar Kāshif al-Ghiṭāʼ
born: 1156
died: 1227 or 1228
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - جعفر بن خضر
ids:
  openiti: 1228JacfarKashifGhita
  tdv: kasifulgita-cafer-b-hizir
sources:
  - work: kahhala
    at: 3/139
    for:
      - born
    says:
      died: 1226
      school: maliki
  - work: hadiyya
    at: 1/256
    says:
      died: 1227
  - work: tdv
    at: kasifulgita-cafer-b-hizir
    for:
      - name
    says:
      died: 1228
review:
  status: model-labelled
