- id: wa-la-taqrabu-al-fawahish
  name:
    ar: ولا تقربوا الفواحش
    en: Wa-La Taqrabu al-Fawahish
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31360
      publisher: موقع وزارة الأوقاف السعودية
      volumes: 1
  review:
    status: model-labelled
