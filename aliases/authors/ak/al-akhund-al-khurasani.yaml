id: al-akhund-al-khurasani
name:
  ar: الآخوند الخراساني
  en: al-Akhund al-Khurasani
  translit: al-Ākhūnd al-Khurāsānī
born: 1255
died: 1329
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
teachers:
  - murtada-al-ansari
aliases:
  full:
    - محمد كاظم بن حسين
  nisba:
    - الخراساني
    - الهروي
  epithet:
    - صاحب الكفاية
ids:
  openiti: 1329MuhammadKazimAkhundKhurasani
  lc: nr90005564
sources:
  - work: kahhala
    at: 11/155
    for:
      - born
      - died
  - work: kahhala
    at: 8/138
    for:
      - died
review:
  status: model-labelled
