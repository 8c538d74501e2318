- id: al-arij-fi-ilm-usul-al-takhrij
  name:
    ar: الأريج في علم أصول التخريج
    en: al-Arij fi Ilm Usul al-Takhrij
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1303
      editor: مصطفى بن العدوي
      publisher: مكتبة العلوم والحكم
      year: 1431/2010
  review:
    status: model-labelled

- id: al-ilam-bi-ahkam-al-mal-al-haram
  name:
    ar: الإعلام بأحكام المال الحرام
    en: al-I'lam bi-Ahkam al-Mal al-Haram
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 824
      editor: مصطفى بن العدوي
      publisher: دار اللؤلؤة
      place: القاهرة
      year: 1441/2020
  review:
    status: model-labelled
