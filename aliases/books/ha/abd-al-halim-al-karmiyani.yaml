- id: tanwir-al-fawaid-al-diyaiyya
  name:
    ar: تنوير الفوائد الضيائية
    en: Tanwir al-Fawa'id al-Diya'iyya
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - al-fawaid-al-diyaiyya
  sources:
    - work: kahhala
      at: 5/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/505
      for:
        - name
        - author
  review:
    status: model-labelled
