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
  review:
    status: model-labelled
