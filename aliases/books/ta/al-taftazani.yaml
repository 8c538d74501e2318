- id: sharh-al-aqaid-al-nasafiyya
  name:
    ar: شرح العقائد النسفية
    en: Sharh al-Aqa'id al-Nasafiyya
    translit: Sharḥ al-ʻAqāʼid al-Nasafīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح العقائد
    english-title:
      - A Commentary on the Creed of Islam
    english-gloss:
      - Commentary on the Creed of al-Nasafi
  translations:
    - language: tr
      title: Kelâm İlmi ve İslâm Akâidi
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
    - work: fihrist
      at: work_316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-maqasid
  name:
    ar: شرح المقاصد
    en: Sharh al-Maqasid
    translit: Sharḥ al-Maqāṣid
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - شرح المقاصد في علم الكلام
  ids:
    openiti: 0792IbnCumarTaftazani.SharhMaqasid
  sources:
    - work: openiti
      at: 0792IbnCumarTaftazani.SharhMaqasid
      for:
        - author
  review:
    status: model-labelled

- id: al-talwih
  name:
    ar: التلويح على التوضيح
    en: al-Talwih ala al-Tawdih
    translit: al-Talwīḥ ʻalá al-Tawḍīḥ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلويح
    full-title:
      - التلويح إلى كشف حقائق التنقيح
    popular-name:
      - شرح التلويح على التوضيح
  editions:
    - shamela: 9508
      publisher: مكتبة محمد علي صبيح
      year: 1377/1957
      volumes: 2
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  ids:
    openiti: 0792IbnCumarTaftazani.TalwihCalaTawdih
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
    - work: fihrist
      at: work_20311
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-maani
  name:
    ar: مختصر المعاني
    en: Mukhtasar al-Ma'ani
    translit: Mukhtaṣar al-maʻānī
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - مختصر السعد
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0792IbnCumarTaftazani.MukhtasarMacani
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Dasuqi ala Mukhtasar al-Ma'ani."
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
    - work: fihrist
      at: work_1798
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutawwal
  name:
    ar: المطول
    en: al-Mutawwal
    translit: al-Muṭawwal
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - المطول شرح تلخيص المفتاح
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-mantiq
  name:
    ar: تهذيب المنطق والكلام
    en: Tahdhib al-Mantiq wa-l-Kalam
    translit: Tahdhīb al-manṭiq wa-al-kalām
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    short-title:
      - تهذيب المنطق
  sources:
    - work: kashf
      at: 1/516
      for:
        - author
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 12/228
      for:
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - author
  review:
    status: model-labelled
