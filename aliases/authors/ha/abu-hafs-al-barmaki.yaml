id: abu-hafs-al-barmaki
name:
  ar: أبو حفص البرمكي
  en: Abu Hafs al-Barmaki
  translit: Abū Ḥafṣ al-Barmakī
died: 387 or 389
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عمر بن أحمد بن إبراهيم
sources:
  - work: kahhala
    at: 7/272
    for:
      - name
    says:
      died: 387
  - work: hadiyya
    at: 1/781
    for:
      - name
    says:
      died: 389
review:
  status: model-labelled
