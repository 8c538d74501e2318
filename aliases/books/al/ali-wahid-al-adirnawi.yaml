- id: al-fawaid-al-wahidiyya-ala-al-waladiyya
  name:
    ar: الفوائد الوحيدية على الولدية
    en: al-Fawa'id al-Wahidiyya ala al-Waladiyya
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 7/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/773
      for:
        - name
        - author
  review:
    status: model-labelled
