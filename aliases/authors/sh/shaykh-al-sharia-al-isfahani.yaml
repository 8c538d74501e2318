id: shaykh-al-sharia-al-isfahani
name:
  ar: شيخ الشريعة الأصفهاني
  en: Shaykh al-Shari'a al-Isfahani
  translit: Shaykh al-Sharīʻah al-Iṣfahānī
died: 1339
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
ids:
  openiti: 1339ShaykhSharicaIsbahani
sources:
  - work: openiti
    at: 1339ShaykhSharicaIsbahani
    for:
      - name
      - died
review:
  status: model-labelled
