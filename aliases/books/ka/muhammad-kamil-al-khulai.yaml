- id: al-musiqa-al-sharqi
  name:
    ar: الموسيقى الشرقي
    en: al-Musiqa al-Sharqi
    translit: al-Mūsīqá al-sharqī
  genres:
    - other-sciences
  prominence: 1
  ids:
    openiti: 1349MuhammadKamilKhulci.MusiqaSharqi
  sources:
    - work: openiti
      at: 1349MuhammadKamilKhulci.MusiqaSharqi
      for:
        - name
        - author
  review:
    status: model-labelled
