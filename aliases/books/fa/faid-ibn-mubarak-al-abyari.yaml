- id: mawahib-al-qadir-fi-sharh-al-jami-al-saghir
  name:
    ar: مواهب القدير في شرح الجامع الصغير
    en: Mawahib al-Qadir fi Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: kahhala
      at: 8/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: idah
      at: 2/602
      for:
        - name
        - author
  review:
    status: model-labelled
