- id: majma-al-anhur
  name:
    ar: مجمع الأنهر في شرح ملتقى الأبحر
    en: Majma al-Anhur
    translit: Majmaʻ al-anhur fī sharḥ Multaqá al-abḥur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - مجمع الأنهر
  editions:
    - shamela: 21644
      publisher: دار إحياء التراث العربي
  relations:
    commentary-on:
      - multaqa-al-abhur
  ids:
    openiti: 1078ShaykhiZadahDamadAfandi.MajmacAnhur
  review:
    status: model-labelled
