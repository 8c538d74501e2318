- id: al-zakat-wa-abwab-al-amwal
  name:
    ar: الزكاة وأبواب الأموال
    en: al-Zakat wa-Abwab al-Amwal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/24
      for:
        - name
        - author
  review:
    status: model-labelled
