- id: ithaf-al-akhlaf-fi-ahkam-al-awqaf
  name:
    ar: إتحاف الأخلاف في أحكام الأوقاف
    en: Ithaf al-Akhlaf fi Ahkam al-Awqaf
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 7/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/802
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-adala
  name:
    ar: معيار العدالة
    en: Mi'yar al-Adala
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/802
      for:
        - name
        - author
  review:
    status: model-labelled
