- id: al-ghurar-al-bahiyya-fi-al-ulum-al-diniyya
  name:
    ar: الغرر البهية في العلوم الدينية
    en: al-Ghurar al-Bahiyya fi al-Ulum al-Diniyya
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 11/247
      for:
        - name
        - author
  review:
    status: model-labelled
