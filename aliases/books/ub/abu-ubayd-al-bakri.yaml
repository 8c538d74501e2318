- id: mujam-ma-istajam
  name:
    ar: معجم ما استعجم
    en: Mu'jam ma Ista'jam
    translit: Muʻjam mā istaʻjam
  genres:
    - geography
  prominence: 3
  aliases:
    full-title:
      - معجم ما استعجم من أسماء البلاد والمواضع
  editions:
    - shamela: 11802
      publisher: عالم الكتب
      place: بيروت
      year: 1403
      volumes: 4
  ids:
    openiti: 0487AbuCubaydBakri.MucjamMaIstacjama
  sources:
    - work: kashf
      at: 2/1737
      for:
        - name
        - author
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 6/75
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبيد البكري
      for:
        - name
        - author
    - work: fihrist
      at: work_161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masalik-wa-al-mamalik-al-bakri
  name:
    ar: المسالك والممالك
    en: al-Masalik wa-l-Mamalik
    translit: al-Masālik wa-al-mamālik
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Roads and Kingdoms
      - The Book of Highways and Kingdoms
  translations:
    - language: fr
      title: Description de l'Afrique septentrionale
  editions:
    - shamela: 23849
      publisher: دار الغرب الإسلامي
      year: 1992 CE
      volumes: 2
  ids:
    openiti: 0487AbuCubaydBakri.MasalikWaMamalik
  sources:
    - work: kashf
      at: 2/1664
      for:
        - name
        - author
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 6/75
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبيد البكري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-ala-awham-abi-ali-fi-amalihi
  name:
    ar: التنبيه على أوهام أبي علي في أماليه
    en: al-Tanbih ala Awham Abi Ali fi Amalihi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6752
      publisher: دار الكتب المصرية
      place: القاهرة
      year: 2000 CE
  relations:
    study-of:
      - amali-al-qali
  ids:
    openiti: 0487AbuCubaydBakri.TanbihCalaAwham
  sources:
    - work: kahhala
      at: 6/75
      for:
        - author
  review:
    status: model-labelled

- id: al-laali-fi-sharh-amali-al-qali
  name:
    ar: اللآلي في شرح أمالي القالي
    en: al-La'ali fi Sharh Amali al-Qali
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - سمط اللآلي
  editions:
    - shamela: 1586
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  relations:
    commentary-on:
      - amali-al-qali
  ids:
    openiti: 0487AbuCubaydBakri.SimtLaaliFiSharhAmali
  sources:
    - work: idah
      at: 2/396
      for:
        - author
  review:
    status: model-labelled

- id: fasl-al-maqal-fi-sharh-kitab-al-amthal
  name:
    ar: فصل المقال في شرح كتاب الأمثال
    en: Fasl al-Maqal fi Sharh Kitab al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1025
      editor: إحسان عباس
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1971 CE
  relations:
    commentary-on:
      - al-amthal-abu-ubayd
  ids:
    openiti: 0487AbuCubaydBakri.FaslMaqal
  sources:
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: zirikli
      at: أبو عبيد البكري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-nubuwwa-li-abi-ubayd-al-bakri
  name:
    ar: أعلام النبوة لأبي عبيد البكري
    en: A'lam al-Nubuwwa li-Abi Ubayd al-Bakri
    translit: Aʻlām al-nubūwah li-Abī ʻUbayd al-Bakrī
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: idah
      at: 1/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayan-al-nabat-wa-l-shajariyyat-al-andalusiyya
  name:
    ar: أعيان النبات والشجريات الأندلسية
    en: A'yan al-Nabat wa-l-Shajariyyat al-Andalusiyya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/75
      for:
        - name
        - author
  review:
    status: model-labelled
