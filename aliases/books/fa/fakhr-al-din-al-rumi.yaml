- id: mushtamil-al-ahkam
  name:
    ar: مشتمل الأحكام
    en: Mushtamil al-Ahkam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/208
      for:
        - name
        - author
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
  review:
    status: model-labelled
