- id: al-anjum-al-zahirat
  name:
    ar: الأنجم الزاهرات على حل ألفاظ الورقات
    en: al-Anjum al-Zahirat
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 5990
      editor: عبد الكريم بن علي محمد بن النملة
      publisher: مكتبة الرشد
      place: الرياض
      year: 1999 CE
  relations:
    commentary-on:
      - al-waraqat
  ids:
    openiti: 0871IbnCuthmanShamsDinMardini.AnjumZahirat
  sources:
    - work: kahhala
      at: 10/284
      for:
        - author
  review:
    status: model-labelled
