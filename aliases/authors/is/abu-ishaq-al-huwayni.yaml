id: abu-ishaq-al-huwayni
name:
  ar: أبو إسحاق الحويني
  en: Abu Ishaq al-Huwayni
  translit: Abū Isḥāq al-Ḥuwaynī
born: 1375
died: 1446
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - al-albani
aliases:
  known-as:
    - الحويني
    - أبو إسحق الحويني
  full:
    - حجازي بن محمد بن يوسف شريف
  kunya:
    - أبو إسحاق
  nisba:
    - الحويني
ids:
  shamela: 162
review:
  status: model-labelled
