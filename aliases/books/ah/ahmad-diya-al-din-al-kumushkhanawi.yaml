- id: ramuz-al-ahadith
  name:
    ar: راموز الأحاديث
    en: Ramuz al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 1/546
      for:
        - name
        - author
    - work: hadiyya
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled
