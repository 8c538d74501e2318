id: ibrahim-al-najjar-al-tabib
name:
  ar: إبراهيم النجار الطبيب
  en: Ibrahim al-Najjar al-Tabib
  translit: Ibrāhīm al-Najjār al-Ṭabīb
died: 1281
prominence: 1
fields:
  - physician
regions:
  - syria
sources:
  - work: kahhala
    at: 1/30
    for:
      - name
      - died
  - work: kahhala
    at: 1/119
    for:
      - name
      - died
  - work: hadiyya
    at: 1/43
    for:
      - name
      - died
review:
  status: model-labelled
