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
  sources:
    - work: kashf
      at: 2/1393
      for:
        - name
        - author
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
    - work: kahhala
      at: 2/225
      for:
        - name
        - author
    - work: zirikli
      at: ابن منقذ
      for:
        - name
        - author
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
      place: القاهرة
      year: 1407/1987
      volumes: 1
  ids:
    openiti: 0584IbnMunqidhShayzari.LubabAdab
  sources:
    - work: zirikli
      at: ابن منقذ
      for:
        - name
        - author
    - work: openiti
      at: 0584IbnMunqidhShayzari.LubabAdab
      for:
        - author
    - work: shamela
      at: "10496"
      for:
        - name
        - author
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
  sources:
    - work: kashf
      at: 2/1401
      for:
        - author
    - work: hadiyya
      at: 1/196
      for:
        - author
    - work: zirikli
      at: ابن منقذ
      for:
        - name
        - author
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
  sources:
    - work: zirikli
      at: ابن منقذ
      for:
        - name
        - author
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
  sources:
    - work: zirikli
      at: ابن منقذ
      for:
        - name
        - author
    - work: openiti
      at: 0584IbnMunqidhShayzari.ManazilWaDiyar
      for:
        - author
    - work: shamela
      at: "5416"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-usama-ibn-munqidh
  name:
    ar: ديوان أسامة بن منقذ
    en: Diwan Usama ibn Munqidh
    translit: Dīwān Usāmah ibn Munqidh
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0584IbnMunqidhShayzari.Diwan
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - author
    - work: kahhala
      at: 2/225
      for:
        - author
    - work: zirikli
      at: ابن منقذ
      for:
        - author
    - work: openiti
      at: 0584IbnMunqidhShayzari.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-anhar
  name:
    ar: أزهار الأنهار
    en: Azhar al-Anhar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
    - work: kashf
      at: 1/72
      for:
        - name
        - author
  review:
    status: model-labelled
