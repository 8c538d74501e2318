id: taqi-al-din-al-kashani
name:
  ar: تقي الدين الكاشاني
  en: Taqi al-Din al-Kashani
died: after 1016
prominence: 2
fields:
  - litterateur
regions:
  - iran
aliases:
  known-as:
    - تقي كاشي
  full:
    - محمد بن علي
  nisba:
    - الحسيني
    - الكاشاني
ids:
  tdv: taki-i-kasi
sources:
  - work: tdv
    at: taki-i-kasi
    for:
      - name
review:
  status: model-labelled
