- id: iqamat-al-dalil-ala-uluww-rutbat-irwa-al-ghalil
  name:
    ar: إقامة الدليل على علو رتبة إرواء الغليل
    en: Iqamat al-Dalil ala Uluww Rutbat Irwa al-Ghalil
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 96930
      publisher: مكتبة ابن عباس
      year: 1432/2011
  relations:
    study-of:
      - irwa-al-ghalil
  review:
    status: model-labelled
