- id: mantiq-al-tayr
  name:
    ar: منطق الطير
    en: Mantiq al-Tayr
    translit: Manṭiq al-ṭayr
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Conference of the Birds
      - The Speech of the Birds
      - The Canticle of the Birds
    english-gloss:
      - The Language of the Birds
      - The Parliament of the Birds
  translations:
    - language: fr
      title: Le Langage des oiseaux
    - language: fr
      title: La Conférence des oiseaux
    - language: fr
      title: Le Cantique des oiseaux
    - language: de
      title: Die Konferenz der Vögel
    - language: de
      title: Vogelgespräche
    - language: tr
      title: Kuş Dili
    - language: id
      title: Musyawarah Burung
    - language: ru
      title: Логика птиц
  review:
    status: model-labelled

- id: tadhkirat-al-awliya
  name:
    ar: تذكرة الأولياء
    en: Tadhkirat al-Awliya
    translit: Tadhkirat al-awliyāʼ
  language: fa
  genres:
    - sufism
    - biography
  prominence: 4
  aliases:
    english-title:
      - Muslim Saints and Mystics
      - Memorial of God's Friends
    english-gloss:
      - Memorial of the Saints
      - Biographies of the Saints
      - Memoirs of the Saints
  translations:
    - language: fr
      title: Le Mémorial des saints
    - language: tr
      title: Evliya Tezkireleri
    - language: id
      title: Warisan Para Awliya
  review:
    status: model-labelled

- id: asrarnama-farid-al-din-attar
  name:
    ar: أسرار نامه
    en: Asrarnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: pandnama-farid-al-din-attar
  name:
    ar: بند نامه
    en: Pandnama
  attribution: disputed
  attribution_note: Modern scholars doubt the ascription.
  language: fa
  genres:
    - poetry
    - piety
  prominence: 2
  review:
    status: model-labelled

- id: ilahinama-farid-al-din-attar
  name:
    ar: إلهي نامه
    en: Ilahinama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: musibatnama-farid-al-din-attar
  name:
    ar: مصيبت نامه
    en: Musibatnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled
