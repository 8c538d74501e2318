- id: al-burhan-fi-tanasub-suwar-al-quran
  name:
    ar: البرهان في تناسب سور القرآن
    en: al-Burhan fi Tanasub Suwar al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1388
      editor: محمد شعباني
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1410/1990
  ids:
    openiti: 0708IbnIbrahimAbuJacfarGharnati.Burhan
  sources:
    - work: kashf
      at: 1/241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: milak-al-tawil
  name:
    ar: ملاك التأويل القاطع بذوي الإلحاد والتعطيل
    en: Milak al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - ملاك التأويل
    full-title:
      - ملاك التأويل القاطع بذوي الإلحاد والتعطيل في توجيه المتشابه اللفظ من آي التنزيل
  editions:
    - shamela: 1419
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  ids:
    openiti: 0708IbnIbrahimAbuJacfarGharnati.MalakTawilQatic
  sources:
    - work: kashf
      at: 2/1813
      for:
        - author
    - work: idah
      at: 2/551
      for:
        - author
    - work: hadiyya
      at: 1/103
      for:
        - author
    - work: zirikli
      at: ابن الزبير الغرناطي
      for:
        - author
  review:
    status: model-labelled

- id: rad-al-jahil
  name:
    ar: ردع الجاهل عن اعتساف المجاهل
    en: Rad al-Jahil an I'tisaf al-Majahil
    translit: Radʻ al-jāhil ʻan iʻtisāf al-majāhil
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/840
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zubeyr-es-sekafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silat-al-sila
  name:
    ar: صلة الصلة
    en: Silat al-Sila
    translit: Ṣilat al-Ṣilah
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
  sources:
    - work: zirikli
      at: ابن الزبير الغرناطي
      for:
        - name
        - author
  review:
    status: model-labelled
