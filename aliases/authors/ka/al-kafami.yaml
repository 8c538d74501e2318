id: al-kafami
name:
  ar: الكفعمي
  en: al-Kaf'ami
died: 905
prominence: 2
tradition: twelver
regions:
  - syria
aliases:
  full:
    - إبراهيم بن علي
  laqab:
    - تقي الدين
ids:
  openiti: 0905IbnCaliTaqiDinKafcami
review:
  status: model-labelled
