- id: sharh-abyat-sibawayh
  name:
    ar: شرح أبيات سيبويه
    en: Sharh Abyat Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 37487
      editor: محمد علي الريح هاشم
      publisher: مكتبة الكليات الأزهرية
      year: 1394/1974
      volumes: 2
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0385IbnHasanSirafi.SharhAbyatSibawayhi
  sources:
    - work: openiti
      at: 0385IbnHasanSirafi.SharhAbyatSibawayhi
      for:
        - author
    - work: shamela
      at: "37487"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-abyat-islah-al-mantiq
  name:
    ar: شرح أبيات إصلاح المنطق
    en: Sharh Abyat Islah al-Mantiq
    translit: Sharḥ abyāt Iṣlāḥ al-manṭiq
  genres:
    - philology
  prominence: 2
  relations:
    commentary-on:
      - islah-al-mantiq
  sources:
    - work: hadiyya
      at: 2/549
      for:
        - name
        - author
    - work: kahhala
      at: 13/291
      for:
        - name
        - author
    - work: tdv
      at: sirafi-yusuf-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-abyat-al-majaz-li-abi-muhammad-al-sirafi
  name:
    ar: شرح أبيات المجاز لأبي محمد السيرافي
    en: Sharh Abyat al-Majaz li-Abi Muhammad al-Sirafi
  genres:
    - philology
  prominence: 2
  relations:
    commentary-on:
      - majaz-al-quran
  sources:
    - work: hadiyya
      at: 2/549
      for:
        - name
        - author
    - work: kahhala
      at: 13/291
      for:
        - name
        - author
    - work: tdv
      at: sirafi-yusuf-b-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
