- id: rawd-al-jinan-wa-rawh-al-janan
  name:
    ar: روض الجنان وروح الجنان
    en: Rawd al-Jinan wa-Rawh al-Janan
  language: fa
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير أبي الفتوح الرازي
  sources:
    - work: idah
      at: 1/588
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawh-al-ahbab-wa-ruh-al-albab
  name:
    ar: روح الأحباب وروح الألباب في شرح الشهاب
    en: Rawh al-Ahbab wa-Ruh al-Albab fi Sharh al-Shihab
    translit: Rawḥ al-aḥbāb wa-rūḥ al-albāb fī sharḥ al-Shihāb
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - shihab-al-akhbar
  sources:
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
    - work: idah
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 4/35
      for:
        - name
        - author
  review:
    status: model-labelled
