- id: majallat-al-ahkam-al-shariyya
  name:
    ar: مجلة الأحكام الشرعية
    en: Majallat al-Ahkam al-Shar'iyya
    translit: Majallat al-aḥkām al-sharʻīyah
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/298
      for:
        - name
        - author
  review:
    status: model-labelled
