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
