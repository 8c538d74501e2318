- id: tamhid-qawaid-al-iman
  name:
    ar: تمهيد قواعد الإيمان
    en: Tamhid Qawa'id al-Iman
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: ighathat-al-malhuf-bi-l-sayf-al-mudhakkar
  name:
    ar: إغاثة الملهوف بالسيف المذكر
    en: Ighathat al-Malhuf bi-l-Sayf al-Mudhakkar
  genres:
    - ibadi-fiqh
  prominence: 1
  ids:
    openiti: 1287SacidIbnKhalfanKhalili.IghathatMalhuf
  sources:
    - work: openiti
      at: 1287SacidIbnKhalfanKhalili.IghathatMalhuf
      for:
        - name
        - author
  review:
    status: model-labelled
