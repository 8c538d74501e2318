- id: qalaid-al-nuhur-bi-nazm-al-shudhur
  name:
    ar: قلائد النحور بنظم الشذور
    en: Qala'id al-Nuhur bi-Nazm al-Shudhur
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - shudhur-al-dhahab
  sources:
    - work: kahhala
      at: 2/81
      for:
        - name
        - author
    - work: hadiyya
      at: 1/160
      for:
        - author
  review:
    status: model-labelled
