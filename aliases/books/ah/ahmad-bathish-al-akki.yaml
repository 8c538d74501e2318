- id: al-alfiyya-al-jaybiyya-fi-ilm-al-miqat
  name:
    ar: الألفية الجيبية في علم الميقات
    en: al-Alfiyya al-Jaybiyya fi Ilm al-Miqat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/172
      for:
        - author
    - work: idah
      at: 1/119
      for:
        - author
  review:
    status: model-labelled
