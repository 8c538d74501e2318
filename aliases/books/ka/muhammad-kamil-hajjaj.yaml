- id: al-musiqa-al-sharqiyya-madiha-wa-hadiruha-wa-numuwuha
  name:
    ar: الموسيقى الشرقية ماضيها وحاضرها ونموها في المستقبل
    en: al-Musiqa al-Sharqiyya Madiha wa-Hadiruha wa-Numuwuha fi al-Mustaqbal
    translit: al-Mūsīqá al-sharqīyah māḍīhā wa-ḥāḍiruhā wa-numūwuhā fī al-mustaqbal
  genres:
    - other-sciences
  prominence: 1
  ids:
    openiti: 1362MuhammadKamilHajjaj.MusiqaSharqiyya
  sources:
    - work: kahhala
      at: 11/159
      for:
        - name
        - author
    - work: openiti
      at: 1362MuhammadKamilHajjaj.MusiqaSharqiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: balaghat-al-gharb
  name:
    ar: بلاغة الغرب
    en: Balaghat al-Gharb
    translit: Balāghat al-Gharb
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1362MuhammadKamilHajjaj.BalaghatGharb
  sources:
    - work: openiti
      at: 1362MuhammadKamilHajjaj.BalaghatGharb
      for:
        - name
        - author
  review:
    status: model-labelled
