- id: al-qiraat-al-mutawatira-wa-atharuha-fi-al-rasm-al-qurani
  name:
    ar: القراءات المتواترة وأثرها في الرسم القرآني والأحكام الشرعية
    en: al-Qira'at al-Mutawatira wa-Atharuha fi al-Rasm al-Qur'ani
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38020
      publisher: دار الفكر
      place: دمشق
      year: 1419/1999
  review:
    status: model-labelled

- id: sharh-al-mutamad-fi-usul-al-fiqh
  name:
    ar: شرح المعتمد في أصول الفقه
    en: Sharh al-Mu'tamad fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 3270
  review:
    status: model-labelled
