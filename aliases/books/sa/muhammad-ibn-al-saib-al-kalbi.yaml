- id: tafsir-al-kalbi
  name:
    ar: تفسير الكلبي
    en: Tafsir al-Kalbi
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 10/15
      for:
        - author
      says:
        name: تفسير القرآن
    - work: hadiyya
      at: 2/7
      for:
        - author
      says:
        name: تفسير القرآن
  review:
    status: model-labelled
