- id: kashif-al-asrar-nazar-ali-al-talaqani
  name:
    ar: كاشف الأسرار لنظر علي الطالقاني
    en: Kashif al-Asrar li-Nazar Ali al-Talaqani
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/102
      for:
        - name
        - author
  review:
    status: model-labelled
