- id: al-fawakih-al-badriyya-fi-al-aqdiya-al-hukmiyya
  name:
    ar: الفواكه البدرية في الأقضية الحكمية
    en: al-Fawakih al-Badriyya fi al-Aqdiya al-Hukmiyya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - الفواكه البدرية
  sources:
    - work: kahhala
      at: 11/277
      for:
        - name
        - author
    - work: tdv
      at: ibnul-gars
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-taftazani-li-l-aqaid-al-nasafiyya-ibn-al-ghars
  name:
    ar: حاشية على شرح التفتازاني للعقائد النسفية لابن الغرس
    en: Hashiya ala Sharh al-Taftazani li-l-Aqa'id al-Nasafiyya li-Ibn al-Ghars
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  sources:
    - work: kahhala
      at: 11/277
      for:
        - name
        - author
    - work: tdv
      at: ibnul-gars
      for:
        - name
        - author
  review:
    status: model-labelled
