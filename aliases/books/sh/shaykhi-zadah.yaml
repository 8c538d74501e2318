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
      editor: أحمد بن عثمان بن أحمد القره حصاري
      publisher: دار إحياء التراث العربي
      volumes: 2
  relations:
    commentary-on:
      - multaqa-al-abhur
  ids:
    openiti: 1078ShaykhiZadahDamadAfandi.MajmacAnhur
  sources:
    - work: hadiyya
      at: 1/549
      for:
        - name
        - author
    - work: kahhala
      at: 5/175
      for:
        - name
        - author
  review:
    status: model-labelled
