id: al-husayn-ibn-al-mubarak-al-mawsili
name:
  ar: الحسين بن المبارك الموصلي
  en: al-Husayn ibn al-Mubarak al-Mawsili
  translit: al-Ḥusayn ibn al-Mubārak al-Mawṣilī
died: 742
prominence: 2
fields:
  - traditionist
aliases:
  full:
    - الحسين بن المبارك بن يوسف
  nisba:
    - الصيرفي
ids:
  tdv: ibnus-sika-es-sayrafi
sources:
  - work: kahhala
    at: 4/43
    for:
      - name
      - died
  - work: hadiyya
    at: 1/315
    for:
      - name
      - died
  - work: tdv
    at: ibnus-sika-es-sayrafi
    for:
      - name
      - died
review:
  status: model-labelled
