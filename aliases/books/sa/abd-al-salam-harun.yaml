- id: tahqiq-al-nusus-wa-nashruha
  name:
    ar: تحقيق النصوص ونشرها
    en: Tahqiq al-Nusus wa-Nashruha
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 7300
  review:
    status: model-labelled

- id: qawaid-al-imla
  name:
    ar: قواعد الإملاء
    en: Qawa'id al-Imla
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 38212
      publisher: مكتبة الأنجلو المصرية
      place: القاهرة
      year: 1993 CE
  review:
    status: model-labelled

- id: kunnashat-al-nawadir
  name:
    ar: كناشة النوادر
    en: Kunnashat al-Nawadir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12733
      publisher: مكتبة الخانجي
      year: 1405/1985
      volumes: 1
  review:
    status: model-labelled
