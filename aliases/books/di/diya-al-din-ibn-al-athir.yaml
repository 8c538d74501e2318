- id: al-mathal-al-sair
  name:
    ar: المثل السائر في أدب الكاتب والشاعر
    en: al-Mathal al-Sa'ir
    translit: al-Mathal al-sāʼir fī adab al-kātib wa-al-shāʻir
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - المثل السائر
    english-gloss:
      - The Current Proverb
      - The Popular Model
  editions:
    - shamela: 10551
      editor: أحمد الحوفي وبدوي طبانة
      publisher: دار نهضة مصر
      place: القاهرة
      volumes: 4
      canonical: true
      reason: The edition of al-Hufi and Tabana, the one usually cited.
    - shamela: 23794
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة العصرية
      place: بيروت
      year: 1420
  ids:
    openiti: 0637IbnAthirDiyaDin.MathalSair
  sources:
    - work: kashf
      at: 2/1586
      for:
        - name
        - author
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: kahhala
      at: 13/98
      for:
        - name
        - author
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-fi-sinaat-al-manzum
  name:
    ar: الجامع الكبير في صناعة المنظوم من الكلام والمنثور
    en: al-Jami al-Kabir fi Sina'at al-Manzum
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 37475
      editor: مصطفى جواد
      year: 1375
  ids:
    openiti: 0637IbnAthirDiyaDin.JamicKabir
  sources:
    - work: openiti
      at: 0637IbnAthirDiyaDin.JamicKabir
      for:
        - author
    - work: shamela
      at: "37475"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-washy-al-marqum
  name:
    ar: الوشي المرقوم في حل المنظوم
    en: al-Washy al-Marqum fi Hall al-Manzum
    translit: al-Washy al-marqūm fī ḥall al-manẓūm
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/2012
      for:
        - name
        - author
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: kahhala
      at: 13/98
      for:
        - name
        - author
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-ilm-al-bayan
  name:
    ar: البرهان في علم البيان
    en: al-Burhan fi Ilm al-Bayan
    translit: al-Burhān fī ʻilm al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munis-al-wahda
  name:
    ar: مؤنس الوحدة
    en: Mu'nis al-Wahda
    translit: Muʼnis al-waḥdah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0637IbnAthirDiyaDin.MunisWahda
  sources:
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
    - work: openiti
      at: 0637IbnAthirDiyaDin.MunisWahda
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-talib-fi-naqd-kalam-al-shair-wa-al-katib
  name:
    ar: كفاية الطالب في نقد كلام الشاعر والكاتب
    en: Kifayat al-Talib fi Naqd Kalam al-Sha'ir wa-l-Katib
    translit: Kifāyat al-ṭālib fī naqd kalām al-shāʻir wa-al-kātib
  attribution: disputed
  attribution_note: Some modern scholars doubt that it is his.
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-miftah-al-munsha
  name:
    ar: المفتاح المنشا لحديقة الإنشا
    en: al-Miftah al-Munsha li-Hadiqat al-Insha
    translit: al-Miftāḥ al-munshā li-ḥadīqat al-inshā
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maani-al-mukhtaraa
  name:
    ar: المعاني المخترعة في صناعة الإنشاء
    en: al-Ma'ani al-Mukhtara'a fi Sina'at al-Insha
    translit: al-Maʻānī al-mukhtaraʻah fī ṣināʻat al-inshāʼ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: idah
      at: 2/507
      for:
        - name
        - author
    - work: kahhala
      at: 13/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-azhar-diya-al-din-ibn-al-athir
  name:
    ar: رسالة الأزهار لضياء الدين ابن الأثير
    en: Risalat al-Azhar li-Diya al-Din Ibn al-Athir
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_2720
      for:
        - name
        - author
    - work: tdv
      at: ibnul-esir-ziyaeddin
      for:
        - name
        - author
  review:
    status: model-labelled
