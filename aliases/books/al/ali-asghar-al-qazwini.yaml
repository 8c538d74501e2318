- id: rumuz-al-tafasir
  name:
    ar: رموز التفاسير
    en: Rumuz al-Tafasir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/764
      for:
        - name
        - author
    - work: idah
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled
