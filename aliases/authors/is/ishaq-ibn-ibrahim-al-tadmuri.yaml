id: ishaq-ibn-ibrahim-al-tadmuri
name:
  ar: إسحاق بن إبراهيم التدمري
  en: Ishaq ibn Ibrahim al-Tadmuri
  translit: Isḥāq ibn Ibrāhīm al-Tadmurī
died: 833
prominence: 1
school: shafii
regions:
  - palestine
aliases:
  full:
    - إسحاق بن إبراهيم بن أحمد
  laqab:
    - تاج الدين
sources:
  - work: kahhala
    at: 2/226
    for:
      - name
      - died
  - work: hadiyya
    at: 1/201
    for:
      - name
      - died
  - work: fihrist
    at: person_70232883
    for:
      - name
review:
  status: model-labelled
