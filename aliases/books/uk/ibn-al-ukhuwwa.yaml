- id: maalim-al-qurba
  name:
    ar: معالم القربة في أحكام الحسبة
    en: Ma'alim al-Qurba
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - معالم القربة
    full-title:
      - معالم القربة في طلب الحسبة
  editions:
    - shamela: 10526
  ids:
    openiti: 0729IbnUkhuwwa.MacalimQurba
  review:
    status: model-labelled
