- id: al-maratib-li-abi-al-qasim-al-busti
  name:
    ar: المراتب لأبي القاسم البستي
    en: al-Maratib li-Abi al-Qasim al-Busti
    translit: al-Marātib li-Abī al-Qāsim al-Bustī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0420AbuQasimBusti.Maratib
  sources:
    - work: openiti
      at: 0420AbuQasimBusti.Maratib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahth-an-adillat-al-takfir-wa-al-tafsiq
  name:
    ar: البحث عن أدلة التكفير والتفسيق
    en: al-Bahth an Adillat al-Takfir wa-l-Tafsiq
    translit: al-Baḥth ʻan adillat al-takfīr wa-al-tafsīq
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: busti-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled
