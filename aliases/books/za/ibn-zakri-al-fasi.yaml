- id: al-ilmam-wa-al-ilam
  name:
    ar: الإلمام والإعلام
    en: al-Ilmam wa-l-I'lam
    translit: al-Ilmām wa-al-iʻlām
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 1144IbnZikriFasi.IlmamWaIclam
  sources:
    - work: openiti
      at: 1144IbnZikriFasi.IlmamWaIclam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-nasiha-li-ibn-zakri-al-fasi
  name:
    ar: شرح النصيحة لابن زكري الفاسي
    en: Sharh al-Nasiha li-Ibn Zakri al-Fasi
    translit: Sharḥ al-Naṣīḥah li-Ibn Zakrī al-Fāsī
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-nasiha-al-kafiya
  ids:
    openiti: 1144IbnZikriFasi.SharhNasiha
  sources:
    - work: openiti
      at: 1144IbnZikriFasi.SharhNasiha
      for:
        - name
        - author
  review:
    status: model-labelled
