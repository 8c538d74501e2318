- id: al-kharaj-abu-yusuf
  name:
    ar: الخراج
    en: al-Kharaj
    translit: al-Kharāj
  genres:
    - governance
    - hanafi-fiqh
  prominence: 4
  aliases:
    english-title:
      - Taxation in Islam
    english-gloss:
      - The Book of Land Tax
      - The Book of Taxation
  translations:
    - language: fr
      title: Le Livre de l'impôt foncier
    - language: tr
      title: Kitâbü'l-Harâc
  editions:
    - shamela: 26333
      publisher: المكتبة الأزهرية للتراث
  ids:
    openiti: 0182AbuYusufYacqub.Kharaj
  review:
    status: model-labelled

- id: al-athar-abu-yusuf
  name:
    ar: الآثار
    en: al-Athar
  genres:
    - hadith-collections
    - hanafi-fiqh
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12987
      editor: أبو الوفا
      publisher: دار الكتب العلمية
  ids:
    openiti: 0182AbuYusufYacqub.Athar
  review:
    status: model-labelled

- id: ikhtilaf-abi-hanifa-wa-ibn-abi-layla
  name:
    ar: اختلاف أبي حنيفة وابن أبي ليلى
    en: Ikhtilaf Abi Hanifa wa Ibn Abi Layla
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 96606
  ids:
    openiti: 0182AbuYusufYacqub.IkhtilafAbiHanifa
  review:
    status: model-labelled

- id: al-radd-ala-siyar-al-awzai
  name:
    ar: الرد على سير الأوزاعي
    en: al-Radd ala Siyar al-Awza'i
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 7225
  ids:
    openiti: 0182AbuYusufYacqub.RaddCalaSiyarAwzaci
  review:
    status: model-labelled
