- id: jawami-al-kalim-al-nabawiyya
  name:
    ar: جوامع الكلم النبوية
    en: Jawami al-Kalim al-Nabawiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/261
      for:
        - name
        - author
  review:
    status: model-labelled
