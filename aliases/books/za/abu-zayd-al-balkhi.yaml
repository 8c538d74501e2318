- id: masalih-al-abdan-wa-al-anfus
  name:
    ar: مصالح الأبدان والأنفس
    en: Masalih al-Abdan wa-l-Anfus
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Sustenance of the Soul
    english-gloss:
      - Sustenance for Bodies and Souls
  translations:
    - language: tr
      title: Beden ve Ruh Sağlığı
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - author
    - work: ibn-al-nadim
      at: "153"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suwar-al-aqalim
  name:
    ar: صور الأقاليم
    en: Suwar al-Aqalim
    translit: Ṣuwar al-aqālīm
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1084
      for:
        - name
        - author
    - work: kahhala
      at: 1/240
      for:
        - name
        - author
    - work: tdv
      at: belhi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawari-al-quran-li-abi-zayd-al-balkhi
  name:
    ar: قوارع القرآن لأبي زيد البلخي
    en: Qawari al-Qur'an li-Abi Zayd al-Balkhi
    translit: Qawāriʻ al-Qurʼān li-Abī Zayd al-Balkhī
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - name
        - author
    - work: idah
      at: 2/241
      for:
        - name
        - author
    - work: tdv
      at: belhi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilm-wa-l-talim-abu-zayd-al-balkhi
  name:
    ar: العلم والتعليم لأبي زيد البلخي
    en: al-Ilm wa-l-Ta'lim li-Abi Zayd al-Balkhi
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 1/240
      for:
        - name
        - author
    - work: kashf
      at: 2/1440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asma-wa-l-kuna-wa-l-alqab-abu-zayd-al-balkhi
  name:
    ar: الأسماء والكنى والألقاب لأبي زيد البلخي
    en: al-Asma wa-l-Kuna wa-l-Alqab li-Abi Zayd al-Balkhi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 1/240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/59
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-allah-wa-sifatuhu-abu-zayd-al-balkhi
  name:
    ar: أسماء الله وصفاته لأبي زيد البلخي
    en: Asma Allah wa-Sifatuhu li-Abi Zayd al-Balkhi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - name
        - author
  review:
    status: model-labelled
