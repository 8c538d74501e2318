- id: al-awali-min-masmuat-al-furawi
  name:
    ar: العوالي من مسموعات الفراوي
    en: al-Awali min Masmu'at al-Furawi
    translit: al-ʻAwālī min masmūʻāt al-Furāwī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/560
      for:
        - author
    - work: kahhala
      at: 5/206
      for:
        - name
        - author
  review:
    status: model-labelled
