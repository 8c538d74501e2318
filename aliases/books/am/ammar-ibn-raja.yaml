- id: al-musnad-ammar-ibn-raja
  name:
    ar: المسند لعمار بن رجاء
    en: al-Musnad li-Ammar ibn Raja
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/268
      for:
        - name
        - author
    - work: hadiyya
      at: 1/779
      for:
        - name
        - author
  review:
    status: model-labelled
