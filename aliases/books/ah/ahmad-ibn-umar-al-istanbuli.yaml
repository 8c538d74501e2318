- id: tuhfat-al-nasik-fi-bayan-al-manasik
  name:
    ar: تحفة الناسك في بيان المناسك
    en: Tuhfat al-Nasik fi Bayan al-Manasik
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/28
      for:
        - name
        - author
  review:
    status: model-labelled
