- id: maani-al-quran-al-akhfash
  name:
    ar: معاني القرآن
    en: Ma'ani al-Qur'an
    translit: Maʻānī al-Qurʼān
  genres:
    - tafsir
    - grammar
  prominence: 3
  editions:
    - shamela: 22371
      editor: هدى محمود قراعة
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1411/1990
      volumes: 2
  ids:
    openiti: 0215AkhfashAwsat.MacaniQuran
  sources:
    - work: hadiyya
      at: 1/388
      for:
        - name
        - author
    - work: kahhala
      at: 4/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawafi-al-akhfash
  name:
    ar: القوافي
    en: al-Qawafi
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 737
  ids:
    openiti: 0215AkhfashAwsat.Qawafi
  sources:
    - work: hadiyya
      at: 1/388
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "58"
      for:
        - name
        - author
    - work: zirikli
      at: الأخفش الأوسط
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awsat-fi-al-nahw
  name:
    ar: الأوسط في النحو
    en: al-Awsat fi al-Nahw
    translit: al-Awsaṭ fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/388
      for:
        - author
    - work: kahhala
      at: 4/231
      for:
        - name
        - author
    - work: tdv
      at: ahfes-el-evsat
      for:
        - name
        - author
  review:
    status: model-labelled
