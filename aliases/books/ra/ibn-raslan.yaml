- id: al-zubad
  name:
    ar: الزبد في الفقه الشافعي
    en: al-Zubad
    translit: al-Zubad fī al-fiqh al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الزبد
    popular-name:
      - صفوة الزبد
      - متن الزبد
      - زبد ابن رسلان
  editions:
    - shamela: 22364
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 0844IbnHusaynIbnRaslanRamli.ZubadFiFiqh
  sources:
    - work: kashf
      at: 2/1079
      for:
        - author
    - work: hadiyya
      at: 1/126
      for:
        - author
  review:
    status: model-labelled

- id: sharh-sunan-abi-dawud-ibn-raslan
  name:
    ar: شرح سنن أبي داود لابن رسلان
    en: Sharh Sunan Abi Dawud li-Ibn Raslan
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 131521
      publisher: دار الفلاح للبحث العلمي وتحقيق التراث
      place: الفيوم
      year: 1437/2016
      volumes: 20
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0844IbnHusaynIbnRaslanRamli.SharhSunanAbiDawud
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - author
  review:
    status: model-labelled

- id: sharh-mulhat-al-irab-li-ibn-raslan
  name:
    ar: شرح ملحة الإعراب لابن رسلان
    en: Sharh Mulhat al-I'rab li-Ibn Raslan
    translit: Sharḥ Mulḥat al-iʻrāb li-Ibn Raslān
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
    - work: kahhala
      at: 1/204
      for:
        - name
        - author
    - work: tdv
      at: remli-ahmed-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-arida-fi-qasm-al-farida
  name:
    ar: الروضة الأريضة في قسم الفريضة
    en: al-Rawda al-Arida fi Qasm al-Farida
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
    - work: idah
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyya-ibn-raslan
  name:
    ar: طبقات الشافعية لابن رسلان
    en: Tabaqat al-Shafi'iyya li-Ibn Raslan
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled
