- id: al-nukat-al-lawdhaiyya-ala-sharh-al-jazariyya
  name:
    ar: النكت اللوذعية على شرح الجزرية
    en: al-Nukat al-Lawdha'iyya ala Sharh al-Jazariyya
  genres:
    - recitation
  prominence: 1
  relations:
    gloss-on:
      - al-daqaiq-al-muhkama
  sources:
    - work: kahhala
      at: 4/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/379
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-rabbaniyya
  name:
    ar: المنح الربانية في شرح الفتوحات الإلهية
    en: al-Minah al-Rabbaniyya fi Sharh al-Futuhat al-Ilahiyya
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-futuhat-al-ilahiyya-fi-naf-arwah-al-dhawat-al-insaniyya
  sources:
    - work: kahhala
      at: 4/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/379
      for:
        - name
        - author
  review:
    status: model-labelled
