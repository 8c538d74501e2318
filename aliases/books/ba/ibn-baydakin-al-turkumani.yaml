- id: al-luma-fi-al-hawadith-wa-al-bida
  name:
    ar: اللمع في الحوادث والبدع
    en: al-Luma fi al-Hawadith wa-l-Bida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30061
  sources:
    - work: kashf
      at: 2/1562
      for:
        - name
        - author
  review:
    status: model-labelled
