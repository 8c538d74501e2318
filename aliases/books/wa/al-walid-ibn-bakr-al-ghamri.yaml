- id: al-wijaza-fi-tajwiz-al-ijaza
  name:
    ar: الوجازة في تجويز الإجازة
    en: al-Wijaza fi Tajwiz al-Ijaza
    translit: al-Wijāzah fī tajwīz al-ijāzah
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/170
      for:
        - name
        - author
  review:
    status: model-labelled
