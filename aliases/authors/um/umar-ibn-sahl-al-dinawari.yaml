id: umar-ibn-sahl-al-dinawari
name:
  ar: عمر بن سهل الدينوري
  en: Umar ibn Sahl al-Dinawari
  translit: ʻUmar ibn Sahl al-Dīnawarī
died: 330
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - عمر بن سهل بن إسماعيل
  kunya:
    - أبو حفص
sources:
  - work: kahhala
    at: 7/285
    for:
      - name
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
review:
  status: model-labelled
