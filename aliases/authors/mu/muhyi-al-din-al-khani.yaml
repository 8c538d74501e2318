id: muhyi-al-din-al-khani
name:
  ar: محيي الدين الخاني
  en: Muhyi al-Din al-Khani
died: 1350
prominence: 1
regions:
  - syria
aliases:
  full:
    - محيي الدين بن أحمد بن محمد
  nisba:
    - الخاني
    - الدمشقي
sources:
  - work: kahhala
    at: 12/206
    for:
      - name
      - died
review:
  status: model-labelled
