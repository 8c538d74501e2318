id: muhyi-al-din-al-khayyat
name:
  ar: محيي الدين الخياط
  en: Muhyi al-Din al-Khayyat
  translit: Muḥyī al-Dīn al-Khayyāṭ
born: 1292
died: 1332
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محيي الدين بن أحمد بن إبراهيم
sources:
  - work: kahhala
    at: 12/205
    for:
      - name
      - born
      - died
review:
  status: model-labelled
