- id: khulasat-al-tawarikh-li-sujan-ray
  name:
    ar: خلاصة التواريخ لسجان راي
    en: Khulasat al-Tawarikh li-Sujan Ray
    translit: Khulāṣat al-tawārīkh li-Sujān Rāy
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_791
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
