- id: nafh-al-tib
  name:
    ar: نفح الطيب من غصن الأندلس الرطيب
    en: Nafh al-Tib
  genres:
    - history
    - literature
  prominence: 4
  aliases:
    short-title:
      - نفح الطيب
    english-title:
      - The History of the Mohammedan Dynasties in Spain
  editions:
    - shamela: 1002
  review:
    status: model-labelled

- id: azhar-al-riyad
  name:
    ar: أزهار الرياض في أخبار القاضي عياض
    en: Azhar al-Riyad
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أزهار الرياض
  editions:
    - shamela: 26350
  review:
    status: model-labelled
