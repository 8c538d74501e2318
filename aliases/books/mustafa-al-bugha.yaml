- id: al-tadhhib-fi-adillat-matn-al-ghaya
  name:
    ar: التذهيب في أدلة متن الغاية والتقريب
    en: al-Tadhhib fi Adillat Matn al-Ghaya wa al-Taqrib
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 95564
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled
