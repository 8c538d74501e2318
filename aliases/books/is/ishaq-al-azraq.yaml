- id: al-manasik-li-ishaq-al-azraq
  name:
    ar: المناسك لإسحاق الأزرق
    en: al-Manasik li-Ishaq al-Azraq
    translit: al-Manāsik li-Isḥāq al-Azraq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
    - work: kahhala
      at: 2/239
      for:
        - name
        - author
  review:
    status: model-labelled
