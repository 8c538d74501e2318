id: abu-ishaq-al-hadrami
name:
  ar: أبو إسحاق الحضرمي
  en: Abu Ishaq al-Hadrami
died: about 475
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن قيس
sources:
  - work: kahhala
    at: 1/78
    for:
      - name
      - died
review:
  status: model-labelled
