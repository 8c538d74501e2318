- id: khulasat-al-hayat
  name:
    ar: خلاصة الحياة
    en: Khulasat al-Hayat
    translit: Khulāṣat al-ḥayāh
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_6617
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
