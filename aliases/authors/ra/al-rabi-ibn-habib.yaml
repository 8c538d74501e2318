id: al-rabi-ibn-habib
name:
  ar: الربيع بن حبيب
  en: al-Rabi ibn Habib
  translit: al-Rabīʻ ibn Ḥabīb
died: about 175
prominence: 3
school: ibadi
tradition: ibadi
fields:
  - traditionist
  - jurist
regions:
  - iraq
  - oman
aliases:
  full:
    - الربيع بن حبيب بن عمرو
  kunya:
    - أبو عمرو
  nisba:
    - الفراهيدي
    - الأزدي
    - البصري
    - الإباضي
ids:
  tdv: rebi-b-habib
sources:
  - work: tdv
    at: rebi-b-habib
    for:
      - name
review:
  status: model-labelled
