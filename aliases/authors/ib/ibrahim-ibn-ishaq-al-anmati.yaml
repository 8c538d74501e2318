id: ibrahim-ibn-ishaq-al-anmati
name:
  ar: إبراهيم بن إسحاق الأنماطي
  en: Ibrahim ibn Ishaq al-Anmati
  translit: Ibrāhīm ibn Isḥāq al-Anmāṭī
died: 303
prominence: 1
fields:
  - traditionist
  - exegete
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن إسحاق
  kunya:
    - أبو إسحاق
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 1/13
    for:
      - name
      - died
  - work: hadiyya
    at: 1/5
    for:
      - name
      - died
review:
  status: model-labelled
