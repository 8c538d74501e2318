id: shihab-al-din-al-zuhri-al-biqai
name:
  ar: شهاب الدين الزهري البقاعي
  en: Shihab al-Din al-Zuhri al-Biqa'i
  translit: Shihāb al-Dīn al-Zuhrī al-Biqāʻī
died: 795
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن صالح بن أحمد
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 1/250
    for:
      - name
      - died
  - work: hadiyya
    at: 1/116
    for:
      - name
      - died
review:
  status: model-labelled
