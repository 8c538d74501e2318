- id: hadith-zayd-ibn-abi-unaysa
  name:
    ar: حديث زيد بن أبي أنيسة
    en: Hadith Zayd ibn Abi Unaysa
    translit: Ḥadīth Zayd ibn Abī Unaysah
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0281AbuCamrHilalRaqqi.HadithZaydIbnAbiAnisa
  sources:
    - work: openiti
      at: 0281AbuCamrHilalRaqqi.HadithZaydIbnAbiAnisa
      for:
        - name
        - author
  review:
    status: model-labelled
