id: al-husayn-ibn-badr-al-din
name:
  ar: الحسين بن بدر الدين
  en: al-Husayn ibn Badr al-Din
died: 662 or 663
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  openiti: 0662HusaynIbnBadrDin
review:
  status: model-labelled
