id: al-azimabadi
name:
  ar: شمس الحق العظيم آبادي
  en: Shams al-Haqq al-Azimabadi
  translit: Shams al-Ḥaqq al-ʻAẓīm Ābādī
born: 1273
died: 1329
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
aliases:
  known-as:
    - العظيم آبادي
    - شرف الحق العظيم آبادي
  full:
    - محمد شمس الحق بن أمير علي
  kunya:
    - أبو الطيب
  nisba:
    - العظيم آبادي
    - الصديقي
    - الديانوي
ids:
  shamela: 444
  openiti: 1329MuhammadAshrafCazimabadi
note: Awn al-Ma'bud was first issued partly under the name of his brother Sharaf al-Haqq; Shamela's row joins that name to Shams al-Haqq's year of death.
sources:
  - work: kahhala
    at: 11/64
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
