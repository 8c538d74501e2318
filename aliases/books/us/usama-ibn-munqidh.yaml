- id: al-itibar-usama-ibn-munqidh
  name:
    ar: الاعتبار
    en: al-I'tibar
    translit: al-Iʻtibār
  genres:
    - history
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Book of Contemplation
      - An Arab-Syrian Gentleman and Warrior in the Period of the Crusades
    english-gloss:
      - The Book of Learning by Example
      - Memoirs of Usama ibn Munqidh
  translations:
    - language: fr
      title: Des enseignements de la vie
    - language: de
      title: Ein Leben im Kampf gegen Kreuzritterheere
    - language: ru
      title: Книга назидания
    - language: tr
      title: İbretler Kitabı
  editions:
    - shamela: 21564
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0584IbnMunqidhShayzari.Ictibar
  review:
    status: model-labelled

- id: lubab-al-adab-usama-ibn-munqidh
  name:
    ar: لباب الآداب
    en: Lubab al-Adab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10496
      editor: أحمد محمد شاكر
      publisher: مكتبة السنة
  ids:
    openiti: 0584IbnMunqidhShayzari.LubabAdab
  review:
    status: model-labelled

- id: al-badi-fi-naqd-al-shir
  name:
    ar: البديع في نقد الشعر
    en: al-Badi fi Naqd al-Shi'r
  genres:
    - rhetoric
    - literature
  prominence: 2
  editions:
    - shamela: 9225
  ids:
    openiti: 0584IbnMunqidhShayzari.BadicFiNaqdShicr
  review:
    status: model-labelled

- id: al-asa-usama-ibn-munqidh
  name:
    ar: العصا
    en: al-Asa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 967
  review:
    status: model-labelled

- id: al-manazil-wa-al-diyar
  name:
    ar: المنازل والديار
    en: al-Manazil wa-l-Diyar
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5416
  ids:
    openiti: 0584IbnMunqidhShayzari.ManazilWaDiyar
  review:
    status: model-labelled
