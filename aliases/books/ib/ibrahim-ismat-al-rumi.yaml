- id: al-ikhtisar-fi-al-iqtisar-ala-asas-al-balagha
  name:
    ar: الاختصار في الاقتصار على أساس البلاغة
    en: al-Ikhtisar fi al-Iqtisar ala Asas al-Balagha
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 1/59
      for:
        - name
        - author
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 1/47
      for:
        - author
      says:
        name: الاختصار في الاقتصار من اساس البلاغة
  review:
    status: model-labelled
