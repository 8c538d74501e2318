- id: faraid-al-qalaid-wa-ghurar-al-fawaid
  name:
    ar: فرائد القلائد وغرر الفوائد
    en: Fara'id al-Qala'id wa-Ghurar al-Fawa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/152
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
  review:
    status: model-labelled
