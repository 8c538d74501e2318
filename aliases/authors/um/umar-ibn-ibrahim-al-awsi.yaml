id: umar-ibn-ibrahim-al-awsi
name:
  ar: عمر بن إبراهيم الأوسي
  en: Umar ibn Ibrahim al-Awsi
  translit: ʻUmar ibn Ibrāhīm al-Awsī
prominence: 1
school: maliki
aliases:
  full:
    - عمر بن إبراهيم
  kunya:
    - أبو حفص
  nisba:
    - الأنصاري
sources:
  - work: hadiyya
    at: 1/796
    for:
      - name
  - work: fihrist
    at: person_51549062
    for:
      - name
review:
  status: model-labelled
