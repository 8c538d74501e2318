- id: al-masalik-wa-al-mamalik-li-al-jayhani
  name:
    ar: المسالك والممالك للجيهاني
    en: al-Masalik wa-l-Mamalik li-l-Jayhani
    translit: al-Masālik wa-al-mamālik lil-Jayhānī
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 9/25
      for:
        - name
        - author
  review:
    status: model-labelled
