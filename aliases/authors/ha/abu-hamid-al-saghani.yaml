id: abu-hamid-al-saghani
name:
  ar: أبو حامد الصاغاني
  en: Abu Hamid al-Saghani
  translit: Abū Ḥāmid al-Ṣāghānī
died: 379
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الأسطرلابي
ids:
  tdv: sagani-ahmed-b-muhammed
sources:
  - work: tdv
    at: sagani-ahmed-b-muhammed
    for:
      - name
      - died
  - work: fihrist
    at: person_41550508
    for:
      - name
review:
  status: model-labelled
