- id: tafsir-ibn-abi-zamanin
  name:
    ar: تفسير ابن أبي زمنين
    en: Tafsir Ibn Abi Zamanin
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - تفسير القرآن العزيز
  editions:
    - shamela: 2154
  relations:
    abridgement-of:
      - tafsir-yahya-ibn-sallam
  review:
    status: model-labelled

- id: usul-al-sunna-ibn-abi-zamanin
  name:
    ar: أصول السنة
    en: Usul al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9698
  review:
    status: model-labelled
