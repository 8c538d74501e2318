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
  sources:
    - work: hadiyya
      at: 1/842
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "105"
      for:
        - name
        - author
  review:
    status: model-labelled
