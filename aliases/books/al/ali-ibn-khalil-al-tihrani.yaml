- id: khazain-al-ahkam-fi-sharh-talkhis-al-maram
  name:
    ar: خزائن الأحكام في شرح تلخيص المرام
    en: Khaza'in al-Ahkam fi Sharh Talkhis al-Maram
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/88
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghusun-al-ayka-al-gharawiyya
  name:
    ar: غصون الأيكة الغروية في الأصول الفقهية
    en: Ghusun al-Ayka al-Gharawiyya fi al-Usul al-Fiqhiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/88
      for:
        - name
        - author
  review:
    status: model-labelled
