- id: majma-al-bahrayn-wa-matla-al-nayyirayn
  name:
    ar: مجمع البحرين ومطلع النيرين
    en: Majma al-Bahrayn wa-Matla al-Nayyirayn
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - name
        - author
    - work: kahhala
      at: 5/41
      for:
        - name
        - author
  review:
    status: model-labelled
