id: muhammad-ibn-yaqub-al-asadi-al-maqdisi
name:
  ar: محمد بن يعقوب الأسدي المقدسي
  en: Muhammad ibn Ya'qub al-Asadi al-Maqdisi
  translit: Muḥammad ibn Yaʻqūb al-Asadī al-Maqdisī
died: 749
prominence: 1
school: shafii
fields:
  - reciter
aliases:
  full:
    - محمد بن يعقوب بن إسماعيل
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 12/117
    for:
      - name
      - died
  - work: hadiyya
    at: 2/156
    for:
      - name
      - died
review:
  status: model-labelled
