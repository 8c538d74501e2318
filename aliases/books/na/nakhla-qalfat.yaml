- id: tarikh-rusiya-al-hadith
  name:
    ar: تاريخ روسيا الحديث
    en: Tarikh Rusiya al-Hadith
    translit: Tārīkh Rūsiyā al-ḥadīth
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/83
      for:
        - name
        - author
  review:
    status: model-labelled
