id: abu-mansur-al-khayyat
name:
  ar: أبو منصور الخياط
  en: Abu Mansur al-Khayyat
  translit: Abū Manṣūr al-Khayyāṭ
born: 401
died: 499
prominence: 2
school: hanbali
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 8/276
    for:
      - name
      - born
    says:
      died: 497
  - work: kahhala
    at: 8/297
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/78
    for:
      - name
      - died
review:
  status: model-labelled
