- id: al-radd-ala-man-nasaba-raf-al-khabar-bi-la-ila-sibawayh
  name:
    ar: الرد على من نسب رفع الخبر بلا إلى سيبويه
    en: al-Radd ala Man Nasaba Raf al-Khabar bi-La ila Sibawayh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/840
      for:
        - name
        - author
  review:
    status: model-labelled
