- id: rutbat-al-hayat
  name:
    ar: رتبة الحياة
    en: Rutbat al-Hayat
    translit: Rutbat al-ḥayāh
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: yusuf-el-hemedani
      for:
        - name
        - author
  review:
    status: model-labelled
