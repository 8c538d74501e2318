id: ibrahim-al-ahdab
name:
  ar: إبراهيم الأحدب
  en: Ibrahim al-Ahdab
  translit: Ibrāhīm al-Aḥdab
died: 1308
prominence: 2
school: hanafi
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - إبراهيم بن علي
  nisba:
    - الطرابلسي
ids:
  openiti: 1308IbrahimAhdabTarabulsi
  tdv: ahdeb
sources:
  - work: kahhala
    at: 1/61
    for:
      - name
      - died
  - work: hadiyya
    at: 1/45
    for:
      - name
      - died
  - work: openiti
    at: 1308IbrahimAhdabTarabulsi
    for:
      - name
      - died
  - work: tdv
    at: ahdeb
    for:
      - name
      - died
review:
  status: model-labelled
