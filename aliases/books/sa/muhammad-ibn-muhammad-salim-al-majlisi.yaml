- id: lawami-al-durar
  name:
    ar: لوامع الدرر في هتك أستار المختصر
    en: Lawami al-Durar
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 149697
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1302IbnSalimMajlisi.LawamicDurar
  review:
    status: model-labelled
