- id: kifayat-al-akhyar
  name:
    ar: كفاية الأخيار في حل غاية الاختصار
    en: Kifayat al-Akhyar
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - كفاية الأخيار
  editions:
    - shamela: 6140
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled
