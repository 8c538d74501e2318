id: ibrahim-ibn-maqil-al-nasafi
name:
  ar: إبراهيم بن معقل النسفي
  en: Ibrahim ibn Ma'qil al-Nasafi
  translit: Ibrāhīm ibn Maʻqil al-Nasafī
died: 295 or 294
prominence: 2
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - إبراهيم بن معقل
  kunya:
    - أبو إسحاق
sources:
  - work: kahhala
    at: 1/115
    for:
      - name
    says:
      died: 295
  - work: hadiyya
    at: 1/4
    for:
      - name
    says:
      died: 294
review:
  status: model-labelled
