- id: multaqa-al-abhur
  name:
    ar: ملتقى الأبحر
    en: Multaqa al-Abhur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الملتقى
    english-gloss:
      - The Confluence of the Seas
  editions:
    - shamela: 6185
  review:
    status: model-labelled

- id: ghunyat-al-mutamalli
  name:
    ar: غنية المتملي في شرح منية المصلي
    en: Ghunyat al-Mutamalli
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - غنية المتملي
    popular-name:
      - حلبي كبير
  relations:
    commentary-on:
      - munyat-al-musalli
  review:
    status: model-labelled
