- id: ahda-sabil-ila-ilmay-al-khalil
  name:
    ar: أهدى سبيل إلى علمي الخليل
    en: Ahda Sabil ila Ilmay al-Khalil
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 10860
      publisher: مكتبة المعارف
      year: 1423/2002
      volumes: 1
  review:
    status: model-labelled
