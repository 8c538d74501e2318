- id: bahjat-al-asrar-wa-madin-al-anwar
  name:
    ar: بهجة الأسرار ومعدن الأنوار
    en: Bahjat al-Asrar wa-Ma'din al-Anwar
    translit: Bahjat al-asrār wa-maʻdin al-anwār
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/716
      for:
        - name
        - author
    - work: fihrist
      at: work_7603
      for:
        - name
        - author
  review:
    status: model-labelled
