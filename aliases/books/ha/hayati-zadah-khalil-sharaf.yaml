- id: afkar-al-jabarut
  name:
    ar: أفكار الجبروت في ترجمة أسرار الملكوت
    en: Afkar al-Jabarut fi Tarjamat Asrar al-Malakut
    translit: Afkār al-jabarūt fī tarjamat Asrār al-malakūt
  language: ota
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: tdv
      at: hayatizade-seyyid-seref-halil
      for:
        - name
        - author
  review:
    status: model-labelled
