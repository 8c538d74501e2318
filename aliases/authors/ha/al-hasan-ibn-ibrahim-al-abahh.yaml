id: al-hasan-ibn-ibrahim-al-abahh
name:
  ar: الحسن بن إبراهيم الأبح
  en: al-Hasan ibn Ibrahim al-Abahh
  translit: al-Ḥasan ibn Ibrāhīm al-Abaḥḥ
died: 3rd century
prominence: 1
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - الحسن بن إبراهيم
sources:
  - work: kahhala
    at: 3/193
    for:
      - name
    says:
      died: 230
  - work: hadiyya
    at: 1/266
    for:
      - name
    says:
      died: 230
review:
  status: model-labelled
