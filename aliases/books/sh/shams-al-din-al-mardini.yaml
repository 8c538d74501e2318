- id: al-anjum-al-zahirat
  name:
    ar: الأنجم الزاهرات على حل ألفاظ الورقات
    en: al-Anjum al-Zahirat
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 5990
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - al-waraqat
  ids:
    openiti: 0871IbnCuthmanShamsDinMardini.AnjumZahirat
  review:
    status: model-labelled
