id: al-kafami
name:
  ar: الكفعمي
  en: al-Kaf'ami
born: 840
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
sources:
  - work: kahhala
    at: 1/65
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/24
    for:
      - name
      - died
review:
  status: model-labelled
