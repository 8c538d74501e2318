id: ibrahim-niasse
name:
  ar: إبراهيم انياس
  en: Ibrahim Niasse
  translit: Ibrāhīm Inyās
born: about 1318
died: 1395
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - west-africa
aliases:
  full:
    - إبراهيم بن عبد الله
  nisba:
    - الكولخي
    - التجاني
  regional:
    - Ibrahim Niasse
    - Baye Niass
review:
  status: model-labelled
