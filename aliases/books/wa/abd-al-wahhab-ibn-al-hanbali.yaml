- id: al-burhan-fi-usul-al-din-li-abd-al-wahhab-ibn-al-hanbali
  name:
    ar: البرهان في أصول الدين لعبد الوهاب ابن الحنبلي
    en: al-Burhan fi Usul al-Din li-Abd al-Wahhab Ibn al-Hanbali
    translit: al-Burhān fī uṣūl al-dīn li-ʻAbd al-Wahhāb Ibn al-Ḥanbalī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: kahhala
      at: 6/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufradat-abd-al-wahhab-ibn-al-hanbali
  name:
    ar: المفردات لعبد الوهاب ابن الحنبلي
    en: al-Mufradat li-Abd al-Wahhab Ibn al-Hanbali
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/224
      for:
        - name
        - author
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: idah
      at: 2/529
      for:
        - name
        - author
  review:
    status: model-labelled
