- id: al-rihla-al-warthilaniyya
  name:
    ar: الرحلة الورثيلانية
    en: al-Rihla al-Warthilaniyya
    translit: al-Riḥlah al-Warthīlānīyah
  genres:
    - geography
  prominence: 1
  aliases:
    popular-name:
      - نزهة الأنظار في فضل علم التاريخ والأخبار
  ids:
    openiti: 1193HusaynWarthilani.Rihla
  sources:
    - work: openiti
      at: 1193HusaynWarthilani.Rihla
      for:
        - name
        - author
  review:
    status: model-labelled
