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
      publisher: دار الفنون
  ids:
    openiti: 0729IbnUkhuwwa.MacalimQurba
  sources:
    - work: kahhala
      at: 11/181
      for:
        - name
        - author
    - work: zirikli
      at: ابن الأخوة
      for:
        - name
        - author
  review:
    status: model-labelled
