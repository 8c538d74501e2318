id: ibrahim-ibn-idris-al-sanusi
name:
  ar: إبراهيم بن إدريس السنوسي
  en: Ibrahim ibn Idris al-Sanusi
  translit: Ibrāhīm ibn Idrīs al-Sanūsī
died: 1304
prominence: 1
school: maliki
aliases:
  nisba:
    - الفاسي
    - الحسني
sources:
  - work: kahhala
    at: 1/11
    for:
      - name
      - died
  - work: hadiyya
    at: 1/44
    for:
      - name
      - died
review:
  status: model-labelled
