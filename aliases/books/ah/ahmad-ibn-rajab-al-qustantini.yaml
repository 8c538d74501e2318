- id: majma-al-akhbar-fi-tarif-al-akhyar
  name:
    ar: مجمع الأخبار في تعريف الأخيار
    en: Majma al-Akhbar fi Ta'rif al-Akhyar
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/221
      for:
        - name
        - author
    - work: hadiyya
      at: 1/170
      for:
        - name
        - author
    - work: idah
      at: 2/432
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
