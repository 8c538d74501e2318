id: badr-al-din-al-nasani
name:
  ar: بدر الدين النعساني
  en: Badr al-Din al-Na'sani
  translit: Badr al-Dīn al-Naʻsānī
born: 1298
died: 1362
prominence: 2
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - محمد بن مصطفى بن رسلان
  kunya:
    - أبو فراس
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 12/29
    for:
      - name
      - born
      - died
review:
  status: model-labelled
