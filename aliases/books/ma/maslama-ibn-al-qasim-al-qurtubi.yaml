- id: ma-rawa-al-kibar
  name:
    ar: ما روى الكبار عن الصغار
    en: Ma Rawa al-Kibar an al-Sighar
    translit: Mā rawá al-kibār ʻan al-ṣighār
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/235
      for:
        - name
        - author
  review:
    status: model-labelled
