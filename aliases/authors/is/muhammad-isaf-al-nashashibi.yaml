id: muhammad-isaf-al-nashashibi
name:
  ar: محمد إسعاف النشاشيبي
  en: Muhammad Is'af al-Nashashibi
  translit: Muḥammad Isʻāf al-Nashāshībī
died: 1367
prominence: 2
fields:
  - litterateur
regions:
  - palestine
aliases:
  full:
    - محمد إسعاف بن عثمان بن سليمان
  kunya:
    - أبو الفضل
sources:
  - work: kahhala
    at: 9/45
    for:
      - name
      - died
review:
  status: model-labelled
