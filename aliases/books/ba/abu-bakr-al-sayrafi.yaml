- id: dalail-al-alam-ala-usul-al-ahkam
  name:
    ar: دلائل الأعلام على أصول الأحكام
    en: Dala'il al-A'lam ala Usul al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/220
      for:
        - name
        - author
    - work: idah
      at: 1/476
      for:
        - name
        - author
  review:
    status: model-labelled
