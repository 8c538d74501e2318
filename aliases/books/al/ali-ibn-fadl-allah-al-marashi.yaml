- id: mawahib-al-aziz-fi-sharh-al-wajiz
  name:
    ar: مواهب العزيز في شرح الوجيز
    en: Mawahib al-Aziz fi Sharh al-Wajiz
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-wajiz-al-ghazali
  sources:
    - work: kahhala
      at: 7/166
      for:
        - name
        - author
    - work: hadiyya
      at: 1/765
      for:
        - name
        - author
    - work: idah
      at: 2/602
      for:
        - author
  review:
    status: model-labelled
