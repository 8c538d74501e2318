- id: bariqa-mahmudiyya
  name:
    ar: بريقة محمودية في شرح طريقة محمدية
    en: Bariqa Mahmudiyya
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - بريقة محمودية
      - البريقة
  editions:
    - shamela: 21654
      publisher: مطبعة الحلبي
      year: 1348
      volumes: 4
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  ids:
    openiti: 1156IbnMuhammadAbuSacidKhadimi.BariqaMahmudiyya
  sources:
    - work: idah
      at: 1/180
      for:
        - name
        - author
    - work: kahhala
      at: 12/31
      for:
        - author
    - work: fihrist
      at: work_10062
      for:
        - name
        - author
  review:
    status: model-labelled
