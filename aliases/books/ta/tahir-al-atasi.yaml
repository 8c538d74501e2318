- id: al-radd-ala-al-ahmadiyya-al-qadiyaniyya
  name:
    ar: الرد على الأحمدية القاديانية
    en: al-Radd ala al-Ahmadiyya al-Qadiyaniyya
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 5/35
      for:
        - name
        - author
  review:
    status: model-labelled
