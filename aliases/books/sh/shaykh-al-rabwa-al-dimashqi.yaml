- id: nukhbat-al-dahr
  name:
    ar: نخبة الدهر في عجائب البر والبحر
    en: Nukhbat al-Dahr
  genres:
    - geography
  prominence: 2
  translations:
    - language: fr
      title: Manuel de la cosmographie du moyen âge
  sources:
    - work: hadiyya
      at: 2/145
      for:
        - name
        - author
    - work: kahhala
      at: 10/94
      for:
        - name
        - author
    - work: fihrist
      at: work_9570
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-fi-ilm-al-firasa
  name:
    ar: السياسة في علم الفراسة
    en: al-Siyasa fi Ilm al-Firasa
    translit: al-Siyāsah fī ʻilm al-firāsah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1011
      for:
        - name
        - author
    - work: hadiyya
      at: 2/145
      for:
        - author
    - work: kahhala
      at: 10/94
      for:
        - name
        - author
    - work: tdv
      at: dimaski-seyhurrabve
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqamat-al-falsafiyya-wa-al-tarjamat-al-sufiyya
  name:
    ar: المقامات الفلسفية والترجمات الصوفية
    en: al-Maqamat al-Falsafiyya wa-l-Tarjamat al-Sufiyya
    translit: al-Maqāmāt al-falsafīyah wa-al-tarjamāt al-ṣūfīyah
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: dimaski-seyhurrabve
      for:
        - name
        - author
    - work: fihrist
      at: work_1452
      for:
        - name
        - author
  review:
    status: model-labelled
