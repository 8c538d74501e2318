- id: kayfa-taktub-bahthan-aw-risala
  name:
    ar: كيف تكتب بحثا أو رسالة
    en: Kayfa Taktub Bahthan aw Risala
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 8661
      year: 1997 CE
      volumes: 1
  review:
    status: model-labelled
