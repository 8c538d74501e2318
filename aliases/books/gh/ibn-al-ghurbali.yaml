- id: al-anwa-wa-al-azmina-wa-marifat-ayan-al-kawakib
  name:
    ar: الأنواء والأزمنة ومعرفة أعيان الكواكب
    en: al-Anwa wa-l-Azmina wa-Ma'rifat A'yan al-Kawakib
    translit: al-Anwāʼ wa-al-azminah wa-maʻrifat aʻyān al-kawākib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-gurbali
      for:
        - name
        - author
  review:
    status: model-labelled
