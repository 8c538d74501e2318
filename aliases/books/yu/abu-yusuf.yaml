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
      editor: طه عبد الرءوف سعد وسعد حسن محمد
      publisher: المكتبة الأزهرية للتراث
      volumes: 1
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1302
      volumes: 1
  ids:
    openiti: 0182AbuYusufYacqub.Kharaj
  sources:
    - work: kashf
      at: 2/1415
      for:
        - name
        - author
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: kahhala
      at: 13/240
      for:
        - name
        - author
    - work: zirikli
      at: أبو يوسف
      for:
        - name
        - author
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
      publisher: لجنة إحياء المعارف النعمانية
      place: حيدر آباد
  ids:
    openiti: 0182AbuYusufYacqub.Athar
  sources:
    - work: zirikli
      at: أبو يوسف
      for:
        - name
        - author
    - work: shamela
      at: "12987"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-abi-hanifa-wa-ibn-abi-layla
  name:
    ar: اختلاف أبي حنيفة وابن أبي ليلى
    en: Ikhtilaf Abi Hanifa wa-Ibn Abi Layla
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 96606
      editor: أبو الوفا الأفغاني
      publisher: مطبعة الوفاء
      year: 1357
  ids:
    openiti: 0182AbuYusufYacqub.IkhtilafAbiHanifa
  sources:
    - work: openiti
      at: 0182AbuYusufYacqub.IkhtilafAbiHanifa
      for:
        - author
    - work: shamela
      at: "96606"
      for:
        - name
        - author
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
      editor: أبو الوفا الأفغاني
  ids:
    openiti: 0182AbuYusufYacqub.RaddCalaSiyarAwzaci
  sources:
    - work: openiti
      at: 0182AbuYusufYacqub.RaddCalaSiyarAwzaci
      for:
        - author
    - work: shamela
      at: "7225"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-abu-yusuf
  name:
    ar: الأمالي لأبي يوسف القاضي
    en: al-Amali li-Abi Yusuf al-Qadi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/240
      for:
        - author
      says:
        name: أمال في الفقه
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-jawami-abu-yusuf
  name:
    ar: كتاب الجوامع لأبي يوسف القاضي
    en: Kitab al-Jawami li-Abi Yusuf al-Qadi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-malik-ibn-anas-abu-yusuf
  name:
    ar: الرد على مالك بن أنس لأبي يوسف القاضي
    en: al-Radd ala Malik ibn Anas li-Abi Yusuf al-Qadi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
  review:
    status: model-labelled
