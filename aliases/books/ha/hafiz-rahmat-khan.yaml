- id: khulasat-al-ansab
  name:
    ar: خلاصة الأنساب
    en: Khulasat al-Ansab
    translit: Khulāṣat al-ansāb
  language: fa
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: fihrist
      at: work_1999
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
