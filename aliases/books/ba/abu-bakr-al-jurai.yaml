- id: tuhfat-al-raki-wa-al-sajid
  name:
    ar: تحفة الراكع والساجد بأحكام المساجد
    en: Tuhfat al-Raki wa-l-Sajid
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 17419
      editor: صالح سالم النهام ومحمد باني المطيري وصباح عبد الكريم العنزي وفيصل يوسف العلي
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1425/2004
  ids:
    openiti: 0883AbuBakrJuraci.TuhfatRakic
  sources:
    - work: openiti
      at: 0883AbuBakrJuraci.TuhfatRakic
      for:
        - author
    - work: shamela
      at: "17419"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-mukhtasar-usul-al-fiqh
  name:
    ar: شرح مختصر أصول الفقه
    en: Sharh Mukhtasar Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 127717
      editor: عبد العزيز محمد عيسى محمد مزاحم القايدي وعبد الرحمن بن علي الحطاب ومحمد بن عوض بن خالد رواس
      publisher: دار لطائف
      place: الكويت
      year: 1433/2012
      volumes: 3
  relations:
    commentary-on:
      - al-mukhtasar-fi-usul-al-fiqh-ibn-al-lahham
  ids:
    openiti: 0883AbuBakrJuraci.SharhMukhtasarUsulFiqh
  sources:
    - work: openiti
      at: 0883AbuBakrJuraci.SharhMukhtasarUsulFiqh
      for:
        - author
    - work: shamela
      at: "127717"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-matlab-fi-marifat-al-madhhab
  name:
    ar: غاية المطلب في معرفة المذهب
    en: Ghayat al-Matlab fi Ma'rifat al-Madhhab
    translit: Ghāyat al-maṭlab fī maʻrifat al-madhhab
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/62
      for:
        - name
        - author
    - work: tdv
      at: cerrai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarshih-fi-bayan-masail-al-tarjih
  name:
    ar: الترشيح في بيان مسائل الترجيح
    en: al-Tarshih fi Bayan Masa'il al-Tarjih
    translit: al-Tarshīḥ fī bayān masāʼil al-tarjīḥ
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/237
      for:
        - name
        - author
    - work: idah
      at: 1/281
      for:
        - name
        - author
    - work: kahhala
      at: 3/62
      for:
        - name
        - author
  review:
    status: model-labelled
