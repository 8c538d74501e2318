id: abd-al-ghaffar-al-shiruwi
name:
  ar: عبد الغفار الشيروي
  en: Abd al-Ghaffar al-Shiruwi
  translit: ʻAbd al-Ghaffār al-Shīruwī
born: 414
died: 510
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - عبد الغفار بن محمد بن الحسين
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
ids:
  openiti: 0510AbuBakrShirazi
sources:
  - work: kahhala
    at: 5/268
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/587
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0510AbuBakrShirazi
    for:
      - name
      - died
review:
  status: model-labelled
