- id: maslak-al-raghib
  name:
    ar: مسلك الراغب لشرح دليل الطالب
    en: Maslak al-Raghib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30058
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 30147
      editor: تركي النصر
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled

- id: bughyat-al-mutatabbi
  name:
    ar: بغية المتتبع في حل ألفاظ الروض المربع
    en: Bughyat al-Mutatabbi fi Hall Alfaz al-Rawd al-Murbi
  genres:
    - hanbali-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-rawd-al-murbi
  sources:
    - work: hadiyya
      at: 1/34
      for:
        - name
        - author
    - work: idah
      at: 1/189
      for:
        - author
  review:
    status: model-labelled
