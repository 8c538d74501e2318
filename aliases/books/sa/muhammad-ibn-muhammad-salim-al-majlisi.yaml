- id: lawami-al-durar
  name:
    ar: لوامع الدرر في هتك أستار المختصر
    en: Lawami al-Durar
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 149697
      publisher: دار الرضوان
      place: نواكشوط
      year: 1436/2015
      volumes: 15
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1302IbnSalimMajlisi.LawamicDurar
  review:
    status: model-labelled
