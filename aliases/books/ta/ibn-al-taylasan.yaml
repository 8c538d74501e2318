- id: al-tabyin-an-manaqib-man-urifa
  name:
    ar: التبيين عن مناقب من عرف بقرطبة من التابعين والعلماء والصالحين
    en: al-Tabyin an Manaqib man Urifa bi-Qurtuba min al-Tabi'in wa-l-Ulama wa-l-Salihin
    translit: al-Tabyīn ʻan manāqib man ʻurifa bi-Qurṭubah min al-tābiʻīn wa-al-ʻulamāʼ wa-al-ṣāliḥīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/343
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kahhala
      at: 8/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-minan
  name:
    ar: بيان المنن على قارئ الكتاب والسنن
    en: Bayan al-Minan ala Qari al-Kitab wa-l-Sunan
    translit: Bayān al-minan ʻalá qāriʼ al-Kitāb wa-al-sunan
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kahhala
      at: 8/113
      for:
        - name
        - author
  review:
    status: model-labelled
