- id: maqtal-al-husayn-abu-mikhnaf
  name:
    ar: مقتل الحسين
    en: Maqtal al-Husayn
    translit: Maqtal al-Ḥusayn
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - مقتل أبي مخنف
      - وقعة الطف
  note: Known through quotations, chiefly al-Tabari's.
  review:
    status: model-labelled
