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
