- id: al-azhar-al-riyadiyya-fi-aimmat-wa-muluk-al-ibadiyya
  name:
    ar: الأزهار الرياضية في أئمة وملوك الإباضية
    en: al-Azhar al-Riyadiyya fi A'immat wa-Muluk al-Ibadiyya
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/268
      for:
        - name
        - author
  review:
    status: model-labelled
