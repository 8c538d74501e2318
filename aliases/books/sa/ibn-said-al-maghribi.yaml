- id: al-mughrib-fi-hula-al-maghrib
  name:
    ar: المغرب في حلى المغرب
    en: al-Mughrib fi Hula al-Maghrib
    translit: al-Mughrib fī ḥulá al-Maghrib
  genres:
    - history
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Extraordinary Book on the Adornments of the West
  editions:
    - shamela: 6633
      editor: شوقي ضيف
      publisher: دار المعارف
      place: القاهرة
      year: 1955 CE
      volumes: 2
  ids:
    openiti: 0685IbnSacidMaghribi.Mughrib
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - author
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jughrafiya-ibn-said-al-maghribi
  name:
    ar: الجغرافيا
    en: al-Jughrafiya
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 463
  ids:
    openiti: 0685IbnSacidMaghribi.Jughrafiya
  sources:
    - work: openiti
      at: 0685IbnSacidMaghribi.Jughrafiya
      for:
        - author
  review:
    status: model-labelled

- id: al-ghusun-al-yania
  name:
    ar: الغصون اليانعة في محاسن شعراء المائة السابعة
    en: al-Ghusun al-Yani'a
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9235
      editor: إبراهيم الأبياري
      publisher: دار المعارف
  ids:
    openiti: 0685IbnSacidMaghribi.GhusunYanica
  sources:
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - author
    - work: openiti
      at: 0685IbnSacidMaghribi.GhusunYanica
      for:
        - author
    - work: shamela
      at: "9235"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murqisat-wa-al-mutribat
  name:
    ar: المرقصات والمطربات
    en: al-Murqisat wa-l-Mutribat
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - عنوان المرقصات والمطربات
  editions:
    - shamela: 665
  ids:
    openiti: 0685IbnSacidMaghribi.MurqisatWaMutribat
  sources:
    - work: idah
      at: 2/128
      for:
        - author
    - work: hadiyya
      at: 1/715
      for:
        - author
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtataf-min-azahir-al-turaf
  name:
    ar: المقتطف من أزاهر الطرف
    en: al-Muqtataf min Azahir al-Turaf
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9100
      publisher: شركة أمل
      place: القاهرة
      year: 1425
      volumes: 1
  ids:
    openiti: 0685IbnSacidMaghribi.Muqtataf
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashwat-al-tarab-fi-tarikh-jahiliyyat-al-arab
  name:
    ar: نشوة الطرب في تاريخ جاهلية العرب
    en: Nashwat al-Tarab fi Tarikh Jahiliyyat al-Arab
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 28174
      editor: نصرت عبد الرحمن
      publisher: مكتبة الأقصى
      place: عمّان
  ids:
    openiti: 0685IbnSacidMaghribi.NashwatTarab
  sources:
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
    - work: openiti
      at: 0685IbnSacidMaghribi.NashwatTarab
      for:
        - author
    - work: shamela
      at: "28174"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayat-al-mubarrizin-wa-ghayat-al-mumayyizin
  name:
    ar: رايات المبرزين وغايات المميزين
    en: Rayat al-Mubarrizin wa-Ghayat al-Mumayyizin
    translit: Rāyāt al-mubarrizīn wa-ghāyāt al-mumayyizīn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
    - work: tdv
      at: ibn-said-el-magribi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mushriq-fi-hula-al-mashriq
  name:
    ar: المشرق في حلى المشرق
    en: al-Mushriq fi Hula al-Mashriq
    translit: al-Mushriq fī ḥulá al-Mashriq
  genres:
    - biography
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1693
      for:
        - name
        - author
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-ahlam
  name:
    ar: لذة الأحلام في تاريخ أمم الأعجام
    en: Ladhdhat al-Ahlam fi Tarikh Umam al-A'jam
    translit: Ladhdhat al-aḥlām fī tārīkh umam al-aʻjām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1548
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - author
    - work: kahhala
      at: 7/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayhanat-al-adab-li-ibn-said-al-maghribi
  name:
    ar: ريحانة الأدب لابن سعيد المغربي
    en: Rayhanat al-Adab li-Ibn Sa'id al-Maghribi
    translit: Rayḥānat al-adab li-Ibn Saʻīd al-Maghribī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: kahhala
      at: 7/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shuhub-al-thaqiba
  name:
    ar: الشهب الثاقبة في الإنصاف بين المشارقة والمغاربة
    en: al-Shuhub al-Thaqiba fi al-Insaf bayna al-Mashariqa wa-l-Maghariba
    translit: al-Shuhub al-thāqibah fī al-inṣāf bayna al-Mashāriqah wa-al-Maghāribah
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: idah
      at: 2/60
      for:
        - name
        - author
    - work: kahhala
      at: 7/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafha-al-miskiyya-fi-al-rihla-al-makkiyya-li-ibn-said-al-maghribi
  name:
    ar: النفحة المسكية في الرحلة المكية لابن سعيد المغربي
    en: al-Nafha al-Miskiyya fi al-Rihla al-Makkiyya li-Ibn Sa'id al-Maghribi
    translit: al-Nafḥah al-miskīyah fī al-riḥlah al-Makkīyah li-Ibn Saʻīd al-Maghribī
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qidh-al-mualla
  name:
    ar: القدح المعلى
    en: al-Qidh al-Mu'alla
    translit: al-Qidḥ al-muʻallá
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن سعيد المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurra-al-talia
  name:
    ar: الغرة الطالعة في شعراء المائة السابعة
    en: al-Ghurra al-Tali'a fi Shu'ara al-Mi'a al-Sabi'a
    translit: al-Ghurrah al-ṭāliʻah fī shuʻarāʼ al-miʼah al-sābiʻah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1198
      for:
        - name
        - author
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tali-al-said-fi-tarikh-bani-said
  name:
    ar: الطالع السعيد في تاريخ بني سعيد
    en: al-Tali al-Sa'id fi Tarikh Bani Sa'id
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - author
    - work: idah
      at: 2/77
      for:
        - author
  review:
    status: model-labelled

- id: al-marzama
  name:
    ar: المرزمة
    en: al-Marzama
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/715
      for:
        - name
        - author
    - work: idah
      at: 2/465
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-qaraih-fi-mukhtar-al-marathi-wa-l-madaih
  name:
    ar: نتائج القرائح في مختار المراثي والمدائح
    en: Nata'ij al-Qara'ih fi Mukhtar al-Marathi wa-l-Mada'ih
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 7/249
      for:
        - name
        - author
  review:
    status: model-labelled
