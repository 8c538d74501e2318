id: hasan-al-awadi-al-badri
name:
  ar: حسن العوضي البدري
  en: Hasan al-Awadi al-Badri
  translit: Ḥasan al-ʻAwaḍī al-Badrī
died: 1214
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - الحسن بن علي
  kunya:
    - أبو الفضائل
sources:
  - work: kahhala
    at: 3/257
    for:
      - name
      - died
  - work: fihrist
    at: person_160763002
    for:
      - name
review:
  status: model-labelled
