- id: al-sihafa-fi-al-iraq
  name:
    ar: الصحافة في العراق
    en: al-Sihafa fi al-Iraq
    translit: al-Ṣiḥāfah fī al-ʻIrāq
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1375RafaelBatti.SahafaFiCiraq
  sources:
    - work: openiti
      at: 1375RafaelBatti.SahafaFiCiraq
      for:
        - name
        - author
  review:
    status: model-labelled
