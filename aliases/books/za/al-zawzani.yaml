- id: sharh-al-muallaqat-al-sab
  name:
    ar: شرح المعلقات السبع
    en: Sharh al-Mu'allaqat al-Sab
    translit: Sharḥ al-Muʻallaqāt al-sabʻ
  genres:
    - poetry
    - literature
  prominence: 3
  editions:
    - shamela: 11253
      publisher: دار إحياء التراث العربي
      year: 1423/2002
      volumes: 1
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0486IbnAhmadZuzani.SharhMucallaqat
  sources:
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: kahhala
      at: 3/309
      for:
        - name
        - author
    - work: zirikli
      at: الزوزني، أبو عبد الله
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masadir-li-al-zawzani
  name:
    ar: المصادر للزوزني
    en: al-Masadir li-l-Zawzani
    translit: al-Maṣādir lil-Zawzanī
  language: fa
  genres:
    - dictionaries
  prominence: 2
  note: A dictionary of Arabic verbal nouns, explained in Persian.
  sources:
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: idah
      at: 2/332
      for:
        - name
        - author
    - work: kahhala
      at: 3/309
      for:
        - name
        - author
    - work: zirikli
      at: الزوزني، أبو عبد الله
      for:
        - name
        - author
    - work: tdv
      at: zevzeni-huseyin-b-ahmed
      for:
        - name
        - author
    - work: fihrist
      at: work_4341
      for:
        - name
        - author
  review:
    status: model-labelled
