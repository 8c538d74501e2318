id: umar-al-shamma-al-halabi
name:
  ar: عمر الشماع الحلبي
  en: Umar al-Shamma al-Halabi
  translit: ʻUmar al-Shammāʻ al-Ḥalabī
died: 936
prominence: 2
school: shafii
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن الشماع
  full:
    - عمر بن أحمد بن علي
  kunya:
    - أبو حفص
  laqab:
    - زين الدين
ids:
  openiti: 0936IbnAhmadShammacHalabi
sources:
  - work: kahhala
    at: 7/274
    for:
      - name
      - died
  - work: hadiyya
    at: 1/795
    for:
      - name
      - died
  - work: openiti
    at: 0936IbnAhmadShammacHalabi
    for:
      - name
      - died
  - work: fihrist
    at: person_90052556
    for:
      - name
review:
  status: model-labelled
