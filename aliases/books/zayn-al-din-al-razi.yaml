- id: mukhtar-al-sihah
  name:
    ar: مختار الصحاح
    en: Mukhtar al-Sihah
  genres:
    - dictionaries
  prominence: 4
  editions:
    - shamela: 23193
  relations:
    abridgement-of:
      - al-sihah
  review:
    status: model-labelled

- id: tuhfat-al-muluk
  name:
    ar: تحفة الملوك
    en: Tuhfat al-Muluk
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6173
  review:
    status: model-labelled
