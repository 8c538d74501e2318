- id: nuzhat-al-absar-fi-awzan-al-ashar
  name:
    ar: نزهة الأبصار في أوزان الأشعار
    en: Nuzhat al-Absar fi Awzan al-Ash'ar
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 2/151
      for:
        - name
        - author
    - work: hadiyya
      at: 1/114
      for:
        - author
    - work: idah
      at: 2/634
      for:
        - name
        - author
  review:
    status: model-labelled
