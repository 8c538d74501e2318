- id: jami-al-asrar-wa-manba-al-anwar
  name:
    ar: جامع الأسرار ومنبع الأنوار
    en: Jami al-Asrar wa-Manba al-Anwar
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/341
      for:
        - name
        - author
  review:
    status: model-labelled
