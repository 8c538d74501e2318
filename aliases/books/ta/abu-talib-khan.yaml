- id: khulasat-al-afkar-li-abi-talib-khan
  name:
    ar: خلاصة الأفكار لأبي طالب خان
    en: Khulasat al-Afkar li-Abi Talib Khan
    translit: Khulāṣat al-afkār li-Abī Ṭālib Khān
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ebu-talib-han
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masir-i-talibi
  name:
    ar: مسير طالبي في بلاد أفرنجي
    en: Masir-i Talibi fi Bilad-i Afranji
    translit: Masīr-i Ṭālibī fī bilād-i Afranjī
  language: fa
  genres:
    - geography
  prominence: 2
  sources:
    - work: fihrist
      at: work_2230
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
