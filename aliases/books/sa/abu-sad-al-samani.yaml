- id: al-ansab-al-samani
  name:
    ar: الأنساب
    en: al-Ansab
    translit: al-Ansāb
  genres:
    - genealogy
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Genealogies
      - The Book of Lineages
  editions:
    - shamela: 12317
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      volumes: 13
      canonical: true
      reason: The Hyderabad edition begun by al-Mu'allimi, the one usually cited in scholarship.
    - shamela: 1656
      publisher: محمد أمين دمج
      place: بيروت
      year: 1396-1405/1976-1984
      volumes: 12
    - shamela: 1660
      editor: عبد الله عمر البارودي
      publisher: دار الجنان
      year: 1408/1988
      volumes: 5
  ids:
    openiti: 0562Samcani.Ansab
  sources:
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
    - work: kahhala
      at: 6/4
      for:
        - name
        - author
    - work: zirikli
      at: السمعاني
      for:
        - name
        - author
    - work: fihrist
      at: work_2741
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-imla-wa-al-istimla
  name:
    ar: أدب الإملاء والاستملاء
    en: Adab al-Imla wa-l-Istimla
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6018
      editor: ماكس فايسفايلر
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 0562Samcani.AdabImla
  sources:
    - work: kashf
      at: 1/45
      for:
        - author
    - work: zirikli
      at: السمعاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahbir-fi-al-mujam-al-kabir
  name:
    ar: التحبير في المعجم الكبير
    en: al-Tahbir fi al-Mu'jam al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1694
      editor: منيرة ناجي سالم
      publisher: رئاسة ديوان الأوقاف
      place: بغداد
      year: 1395/1975
      volumes: 2
  ids:
    openiti: 0562Samcani.Tahbir
  sources:
    - work: idah
      at: 2/280
      for:
        - name
        - author
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
    - work: zirikli
      at: السمعاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-mujam-shuyukh-al-samani
  name:
    ar: المنتخب من معجم شيوخ السمعاني
    en: al-Muntakhab min Mu'jam Shuyukh al-Sam'ani
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 21556
      editor: موفق بن عبد الله بن عبد القادر
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1417/1996
      volumes: 3
  ids:
    openiti: 0562Samcani.Muntakhab
  sources:
    - work: openiti
      at: 0562Samcani.Muntakhab
      for:
        - author
  review:
    status: model-labelled

- id: fadail-al-sham-abu-sad-al-samani
  name:
    ar: فضائل الشام
    en: Fada'il al-Sham
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12743
      editor: عمرو علي عمر
      publisher: دار الثقافة العربية
      year: 1412/1992
  ids:
    openiti: 0562Samcani.FadailSham
  sources:
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-al-dhahab
  name:
    ar: طراز الذهب في أدب الطلب
    en: Tiraz al-Dhahab fi Adab al-Talab
    translit: Ṭirāz al-dhahab fī adab al-ṭalab
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
    - work: kahhala
      at: 6/4
      for:
        - author
  review:
    status: model-labelled

- id: fart-al-gharam
  name:
    ar: فرط الغرام إلى ساكني الشام
    en: Fart al-Gharam ila Sakini al-Sham
    translit: Farṭ al-gharām ilá sākinī al-Shām
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1255
      for:
        - name
        - author
    - work: hadiyya
      at: 1/609
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-buldan-abu-sad-al-samani
  name:
    ar: معجم البلدان لأبي سعد السمعاني
    en: Mu'jam al-Buldan li-Abi Sa'd al-Sam'ani
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/4
      for:
        - name
        - author
  review:
    status: model-labelled
