- id: nihayat-al-muhtaj
  name:
    ar: نهاية المحتاج إلى شرح المنهاج
    en: Nihayat al-Muhtaj
    translit: Nihāyat al-muḥtāj ilá sharḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية المحتاج
  editions:
    - shamela: 3565
      publisher: دار الفكر
      place: بيروت
      year: 1404/1984
      volumes: 8
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 1004ShamsDinRamli.NihayatMuhtaj
  sources:
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
    - work: kahhala
      at: 8/255
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-bayan-al-ramli
  name:
    ar: غاية البيان شرح زبد ابن رسلان
    en: Ghayat al-Bayan Sharh Zubad Ibn Raslan
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - غاية البيان
  editions:
    - shamela: 6136
      publisher: دار المعرفة
      place: بيروت
  relations:
    commentary-on:
      - al-zubad
  ids:
    openiti: 1004ShamsDinRamli.GhayatBayan
  sources:
    - work: idah
      at: 2/138
      for:
        - author
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-rabih
  name:
    ar: عمدة الرابح في معرفة الطريق الواضح
    en: Umdat al-Rabih fi Ma'rifat al-Tariq al-Wadih
    translit: ʻUmdat al-rābiḥ fī maʻrifat al-ṭarīq al-wāḍiḥ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
    - work: idah
      at: 2/121
      for:
        - name
        - author
    - work: tdv
      at: remli-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-sharh-shurut-al-mamum-wa-al-imam
  name:
    ar: غاية المرام في شرح شروط المأموم والإمام
    en: Ghayat al-Maram fi Sharh Shurut al-Ma'mum wa-l-Imam
    translit: Ghāyat al-marām fī sharḥ Shurūṭ al-maʼmūm wa-al-imām
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
    - work: idah
      at: 2/141
      for:
        - name
        - author
    - work: tdv
      at: remli-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurar-al-bahiyya-fi-sharh-al-manasik-al-nawawiyya
  name:
    ar: الغرر البهية في شرح المناسك النووية
    en: al-Ghurar al-Bahiyya fi Sharh al-Manasik al-Nawawiyya
    translit: al-Ghurar al-bahīyah fī sharḥ al-Manāsik al-Nawawīyah
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-idah-fi-manasik-al-hajj
  sources:
    - work: hadiyya
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled
