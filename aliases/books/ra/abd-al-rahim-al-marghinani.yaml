- id: fusul-al-ihkam
  name:
    ar: فصول الإحكام لأصول الأحكام
    en: Fusul al-Ihkam li-Usul al-Ahkam
    translit: Fuṣūl al-iḥkām li-uṣūl al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 1
  aliases:
    popular-name:
      - الفصول العمادية
  sources:
    - work: hadiyya
      at: 1/560
      for:
        - name
        - author
    - work: kahhala
      at: 5/203
      for:
        - name
        - author
  review:
    status: model-labelled
