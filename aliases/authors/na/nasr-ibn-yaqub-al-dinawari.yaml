id: nasr-ibn-yaqub-al-dinawari
name:
  ar: نصر بن يعقوب الدينوري
  en: Nasr ibn Ya'qub al-Dinawari
  translit: Naṣr ibn Yaʻqūb al-Dīnawarī
died: after 397
prominence: 2
fields:
  - litterateur
aliases:
  full:
    - نصر بن يعقوب
  kunya:
    - أبو سعد
sources:
  - work: kahhala
    at: 13/93
    for:
      - name
    says:
      died: alive in 397
  - work: hadiyya
    at: 2/490
    for:
      - name
      - died
review:
  status: model-labelled
