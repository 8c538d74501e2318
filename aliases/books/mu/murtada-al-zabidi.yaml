- id: taj-al-arus
  name:
    ar: تاج العروس من جواهر القاموس
    en: Taj al-Arus
    translit: Tāj al-ʻarūs min jawāhir al-Qāmūs
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - تاج العروس
    english-gloss:
      - The Bride's Crown
      - The Crown of the Bride
  editions:
    - shamela: 7030
  relations:
    commentary-on:
      - al-qamus-al-muhit
  ids:
    openiti: 1205MurtadaZabidi.TajCarus
  sources:
    - work: idah
      at: 1/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sada-al-muttaqin
  name:
    ar: إتحاف السادة المتقين بشرح إحياء علوم الدين
    en: Ithaf al-Sada al-Muttaqin
    translit: Itḥāf al-sādah al-muttaqīn bi-sharḥ Iḥyāʼ ʻulūm al-dīn
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - إتحاف السادة المتقين
    popular-name:
      - شرح الإحياء
  relations:
    commentary-on:
      - ihya-ulum-al-din
  ids:
    openiti: 1205MurtadaZabidi.IthafSada
  sources:
    - work: idah
      at: 1/18
      for:
        - author
    - work: hadiyya
      at: 2/347
      for:
        - author
    - work: kahhala
      at: 11/282
      for:
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-madarik
  name:
    ar: إيضاح المدارك في الإفصاح عن العواتك
    en: Idah al-Madarik
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 13995
      editor: مساعد سالم العبد الجادر
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1205MurtadaZabidi.IdahMadarik
  sources:
    - work: idah
      at: 1/156
      for:
        - author
    - work: hadiyya
      at: 2/348
      for:
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-murtada-al-zabidi
  name:
    ar: أمالي مرتضى الزبيدي
    en: Amali Murtada al-Zabidi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10479
  ids:
    openiti: 1205MurtadaZabidi.Amali
  sources:
    - work: shamela
      at: "10479"
      for:
        - author
  review:
    status: model-labelled

- id: bulghat-al-arib
  name:
    ar: بلغة الأريب في مصطلح آثار الحبيب
    en: Bulghat al-Arib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5980
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1408
  ids:
    openiti: 1205MurtadaZabidi.BulghatArib
  sources:
    - work: idah
      at: 1/192
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-ihya-ulum-al-din
  name:
    ar: تخريج أحاديث إحياء علوم الدين
    en: Takhrij Ahadith Ihya Ulum al-Din
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 38171
      publisher: دار العاصمة
      place: الرياض
      year: 1408/1987
      volumes: 7
  relations:
    study-of:
      - ihya-ulum-al-din
  ids:
    openiti: 1205MurtadaZabidi.TakhrijAhadithIhyaCulumDin
  sources:
    - work: openiti
      at: 1205MurtadaZabidi.TakhrijAhadithIhyaCulumDin
      for:
        - author
  review:
    status: model-labelled

- id: hikmat-al-ishraq-ila-kuttab-al-afaq
  name:
    ar: حكمة الإشراق إلى كتاب الآفاق
    en: Hikmat al-Ishraq ila Kuttab al-Afaq
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 95576
      publisher: مطبعة المدني
      place: القاهرة
      year: 1411/1990
    - shamela: 984
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 1205MurtadaZabidi.HikmatIshraq
  sources:
    - work: idah
      at: 1/414
      for:
        - name
        - author
    - work: hadiyya
      at: 2/348
      for:
        - name
        - author
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-juman-fi-bayan-shuab-al-iman
  name:
    ar: عقد الجمان في بيان شعب الإيمان
    en: Iqd al-Juman fi Bayan Shu'ab al-Iman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17795
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1205MurtadaZabidi.CiqdJuman
  sources:
    - work: zirikli
      at: مرتضى الزبيدي
      for:
        - name
        - author
    - work: openiti
      at: 1205MurtadaZabidi.CiqdJuman
      for:
        - author
    - work: shamela
      at: "17795"
      for:
        - name
        - author
  review:
    status: model-labelled
