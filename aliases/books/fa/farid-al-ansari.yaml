- id: balagh-al-risala-al-quraniyya
  name:
    ar: بلاغ الرسالة القرآنية
    en: Balagh al-Risala al-Qur'aniyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 17814
      publisher: دار السلام
      place: القاهرة
      year: 1430/2009
  review:
    status: model-labelled

- id: sima-al-mara-fi-al-islam
  name:
    ar: سيماء المرأة في الإسلام بين النفس والصورة
    en: Sima al-Mar'a fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 17662
      publisher: ألوان مغربية
      year: 1424/2003
  review:
    status: model-labelled
