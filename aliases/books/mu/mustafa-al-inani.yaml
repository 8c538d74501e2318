- id: izhar-al-maknun
  name:
    ar: إظهار المكنون من الرسالة الجدية لابن زيدون
    en: Izhar al-Maknun min al-Risala al-Jiddiyya li-Ibn Zaydun
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/267
      for:
        - name
        - author
  review:
    status: model-labelled
