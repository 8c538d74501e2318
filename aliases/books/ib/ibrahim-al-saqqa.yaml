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

- id: al-tuhfa-al-saniyya-fi-al-aqaid-al-sunniyya
  name:
    ar: التحفة السنية في العقائد السنية
    en: al-Tuhfa al-Saniyya fi al-Aqa'id al-Sunniyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 1/251
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-umniyya-fi-al-khutab-al-minbariyya
  name:
    ar: غاية الأمنية في الخطب المنبرية
    en: Ghayat al-Umniyya fi al-Khutab al-Minbariyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/42
      for:
        - name
        - author
    - work: idah
      at: 2/137
      for:
        - name
        - author
  review:
    status: model-labelled
