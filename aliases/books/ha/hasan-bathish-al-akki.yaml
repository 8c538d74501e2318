- id: al-kawkab-al-zahi-ala-burdat-al-madih-al-bahi
  name:
    ar: الكوكب الزاهي على بردة المديح الباهي
    en: al-Kawkab al-Zahi ala Burdat al-Madih al-Bahi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 3/260
      for:
        - name
        - author
    - work: hadiyya
      at: 1/297
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - author
      says:
        name: الكوكب الزاهى على بردة المديح الزاهى
  review:
    status: model-labelled
