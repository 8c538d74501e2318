- id: min-hashiyat-ibrahim-al-saqqa-ala-tafsir-abi-al-suud
  name:
    ar: من حاشية إبراهيم السقا على تفسير أبي السعود
    en: Min Hashiyat Ibrahim al-Saqqa ala Tafsir Abi al-Su'ud
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 151103
  relations:
    gloss-on:
      - tafsir-abi-al-suud
  review:
    status: model-labelled
