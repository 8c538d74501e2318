id: yaqub-ibn-ibrahim-al-dawraqi
name:
  ar: يعقوب بن إبراهيم الدورقي
  en: Ya'qub ibn Ibrahim al-Dawraqi
  translit: Yaʻqūb ibn Ibrāhīm al-Dawraqī
born: 166
died: 252
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - يعقوب بن إبراهيم بن كثير
  kunya:
    - أبو يوسف
  nisba:
    - العبدي
ids:
  tdv: devraki-yakub-b-ibrahim
sources:
  - work: kahhala
    at: 13/241
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/537
    for:
      - name
      - died
  - work: tdv
    at: devraki-yakub-b-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
