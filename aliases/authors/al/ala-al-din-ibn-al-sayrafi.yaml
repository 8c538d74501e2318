id: ala-al-din-ibn-al-sayrafi
name:
  ar: علاء الدين ابن الصيرفي
  en: Ala al-Din Ibn al-Sayrafi
  translit: ʻAlāʼ al-Dīn Ibn al-Ṣayrafī
died: 844
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - علي بن عثمان بن عمر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 7/147
    for:
      - name
      - died
  - work: hadiyya
    at: 1/732
    for:
      - name
      - died
review:
  status: model-labelled
