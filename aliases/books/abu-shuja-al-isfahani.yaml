- id: matn-abi-shuja
  name:
    ar: متن أبي شجاع
    en: Matn Abi Shuja
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الغاية والتقريب
      - متن الغاية والتقريب
      - غاية الاختصار
      - مختصر أبي شجاع
      - متن التقريب
      - التقريب
    english-title:
      - The Ultimate Conspectus
  editions:
    - shamela: 11370
  review:
    status: model-labelled
