- id: al-muntakhab-al-saghir-min-al-diwan-al-kabir
  name:
    ar: المنتخب الصغير من الديوان الكبير
    en: al-Muntakhab al-Saghir min al-Diwan al-Kabir
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/284
      for:
        - name
        - author
    - work: hadiyya
      at: 1/597
      for:
        - name
        - author
    - work: idah
      at: 2/568
      for:
        - name
        - author
  review:
    status: model-labelled
