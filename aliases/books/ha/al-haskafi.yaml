- id: al-durr-al-mukhtar
  name:
    ar: الدر المختار شرح تنوير الأبصار
    en: al-Durr al-Mukhtar
    translit: al-Durr al-mukhtār sharḥ Tanwīr al-abṣār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدر المختار
    english-gloss:
      - The Chosen Pearl
  translations:
    - language: ur
      title: غایۃ الاوطار
  editions:
    - shamela: 14250
      editor: عبد المنعم خليل إبراهيم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  relations:
    commentary-on:
      - tanwir-al-absar
  ids:
    openiti: 1088IbnCaliHaskafi.DurrMukhtar
  sources:
    - work: idah
      at: 1/447
      for:
        - name
        - author
    - work: fihrist
      at: work_927
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-anwar
  name:
    ar: إفاضة الأنوار على أصول المنار
    en: Ifadat al-Anwar ala Usul al-Manar
    translit: Ifāḍat al-anwār ʻalá uṣūl al-Manār
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 2/295
      for:
        - name
        - author
    - work: kahhala
      at: 11/56
      for:
        - author
      says:
        name: إفاضة الأنوار
    - work: fihrist
      at: work_1918
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khazain-al-asrar-wa-badai-al-afkar
  name:
    ar: خزائن الأسرار وبدائع الأفكار
    en: Khaza'in al-Asrar wa-Bada'i al-Afkar
    translit: Khazāʼin al-asrār wa-badāʼiʻ al-afkār
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - tanwir-al-absar
  sources:
    - work: hadiyya
      at: 2/296
      for:
        - name
        - author
    - work: idah
      at: 1/428
      for:
        - name
        - author
    - work: tdv
      at: haskefi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayna-fatawa-ibn-nujaym-wa-l-tumurtashi
  name:
    ar: الجمع بين فتاوى ابن نجيم والتمرتاشي
    en: al-Jam bayna Fatawa Ibn Nujaym wa-l-Tumurtashi
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/295
      for:
        - name
        - author
    - work: tdv
      at: haskefi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-muntaqa-fi-sharh-al-multaqa
  name:
    ar: الدر المنتقى في شرح الملتقى
    en: al-Durr al-Muntaqa fi Sharh al-Multaqa
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: fihrist
      at: work_2376
      for:
        - name
        - author
  review:
    status: model-labelled
