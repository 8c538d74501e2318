- id: bahr-al-asanid
  name:
    ar: بحر الأسانيد في صحاح المسانيد
    en: Bahr al-Asanid fi Sihah al-Masanid
    translit: Baḥr al-asānīd fī ṣiḥāḥ al-masānīd
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/278
      for:
        - author
      says:
        name: بحر الأسانيد في صحاح الأسانيد
    - work: kahhala
      at: 3/203
      for:
        - name
        - author
  review:
    status: model-labelled
