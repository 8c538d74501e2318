- id: birr-al-walidayn-yumn-ibn-ahmad-al-tujibi
  name:
    ar: بر الوالدين ليمن بن أحمد التجيبي
    en: Birr al-Walidayn li-Yumn ibn Ahmad al-Tujibi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
  review:
    status: model-labelled
