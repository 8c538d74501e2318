- id: ghunyat-al-nuzu
  name:
    ar: غنية النزوع
    en: Ghunyat al-Nuzu
  genres:
    - jafari-fiqh
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/150
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabas-al-anwar-fi-nusrat-al-itra-al-akhyar
  name:
    ar: قبس الأنوار في نصرة العترة الأخيار
    en: Qabas al-Anwar fi Nusrat al-Itra al-Akhyar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: idah
      at: 2/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-fi-al-nahw-ibn-zuhra-al-halabi
  name:
    ar: النكت في النحو لابن زهرة الحلبي
    en: al-Nukat fi al-Nahw li-Ibn Zuhra al-Halabi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: idah
      at: 2/344
      for:
        - name
        - author
  review:
    status: model-labelled
