- id: al-itiqad-al-qadiri
  name:
    ar: الاعتقاد القادري
    en: al-I'tiqad al-Qadiri
  genres:
    - creed
  prominence: 2
  aliases:
    english-gloss:
      - The Qadiri Creed
  editions:
    - shamela: 26421
      editor: عبد العزيز بن محمد آل عبد اللطيف
      publisher: مجلة جامعة أم القرى لعلوم الشريعة واللغة العربية وآدابها
      year: 1427
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 1550
  review:
    status: model-labelled

- id: nukat-al-quran-al-dalla-ala-al-bayan
  name:
    ar: نكت القرآن الدالة على البيان في أنواع العلوم والأحكام
    en: Nukat al-Qur'an al-Dalla ala al-Bayan
  genres:
    - tafsir
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - نكت القرآن
    popular-name:
      - النكت الدالة على البيان
  editions:
    - shamela: 9065
      publisher: دار ابن القيم
      place: الدمام
      year: 1424/2003
      volumes: 4
  ids:
    openiti: 0360IbnCaliQassab.NukatDalla
  sources:
    - work: openiti
      at: 0360IbnCaliQassab.NukatDalla
      for:
        - author
    - work: shamela
      at: "9065"
      for:
        - name
        - author
  review:
    status: model-labelled
