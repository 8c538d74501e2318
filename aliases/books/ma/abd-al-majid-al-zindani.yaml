- id: bayyinat-al-rasul-wa-mujizatuhu
  name:
    ar: بينات الرسول ومعجزاته
    en: Bayyinat al-Rasul wa-Mu'jizatuhu
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9781
      publisher: دار الإيمان
      place: القاهرة
      volumes: 1
  review:
    status: model-labelled
