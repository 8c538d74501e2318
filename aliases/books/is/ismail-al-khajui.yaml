- id: jami-al-shatat-ismail-al-khajui
  name:
    ar: جامع الشتات لإسماعيل الخاجوئي
    en: Jami al-Shatat li-Isma'il al-Khaju'i
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 2/291
      for:
        - name
        - author
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
  review:
    status: model-labelled
