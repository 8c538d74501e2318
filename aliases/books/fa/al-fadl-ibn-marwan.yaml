- id: al-mushahadat-wa-al-akhbar
  name:
    ar: المشاهدات والأخبار
    en: al-Mushahadat wa-l-Akhbar
    translit: al-Mushāhadāt wa-al-akhbār
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/818
      for:
        - name
        - author
    - work: kahhala
      at: 8/72
      for:
        - name
        - author
  review:
    status: model-labelled
