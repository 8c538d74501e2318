- id: maqalat-al-islamiyyin
  name:
    ar: مقالات الإسلاميين واختلاف المصلين
    en: Maqalat al-Islamiyyin
    translit: Maqālāt al-Islāmīyīn wa-ikhtilāf al-muṣallīn
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - مقالات الإسلاميين
    english-gloss:
      - The Doctrines of the Muslims
      - Theological Opinions of the Muslims
  translations:
    - language: de
      title: Die dogmatischen Lehren der Anhänger des Islam
    - language: tr
      title: İlk Dönem İslam Mezhepleri
  editions:
    - shamela: 37614
      editor: هلموت ريتر
      publisher: Franz Steiner
      place: Wiesbaden
      year: 1400/1980
      canonical: true
      reason: Ritter's critical edition, whose pages are usually cited.
    - shamela: 4137
      editor: نعيم زرزور
      publisher: المكتبة العصرية
      year: 1426/2005
      volumes: 2
  ids:
    openiti: 0324Ashcari.MaqalatIslamiyyin
  sources:
    - work: openiti
      at: 0324Ashcari.MaqalatIslamiyyin
      for:
        - author
    - work: shamela
      at: "37614"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-al-ashari
  name:
    ar: الإبانة عن أصول الديانة
    en: al-Ibana an Usul al-Diyana
    translit: al-Ibānah ʻan uṣūl al-diyānah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الإبانة
    english-title:
      - The Elucidation of Islam's Foundation
    english-gloss:
      - The Elucidation of the Foundations of Religion
  editions:
    - shamela: 8178
      editor: فوقية حسين محمود
      publisher: دار الأنصار
      place: القاهرة
      year: 1397
      canonical: true
      reason: A widely cited edition.
    - shamela: 911
      editor: صالح بن مقبل بن عبد الله العصيمي التميمي
      publisher: دار الفضيلة
      place: الرياض
      year: 1432/2011
  ids:
    openiti: 0324Ashcari.Ibana
  sources:
    - work: shamela
      at: "8178"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-ila-ahl-al-thaghr
  name:
    ar: رسالة إلى أهل الثغر
    en: Risala ila Ahl al-Thaghr
  attribution: disputed
  attribution_note: It has also been ascribed to Ibn Mujahid al-Basri.
  genres:
    - creed
  prominence: 2
  aliases:
    full-title:
      - رسالة إلى أهل الثغر بباب الأبواب
  editions:
    - shamela: 11214
      editor: عبد الله شاكر محمد الجنيدي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1413
  ids:
    openiti: 0324Ashcari.RisalaIlaAhlThughr
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - author
  review:
    status: model-labelled

- id: al-luma-al-ashari
  name:
    ar: اللمع في الرد على أهل الزيغ والبدع
    en: al-Luma fi al-Radd ala Ahl al-Zaygh wa-l-Bida
    translit: al-Lumaʻ fī al-radd ʻalá ahl al-zaygh wa-al-bidaʻ
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - اللمع
    english-title:
      - The Theology of al-Ash'ari
  ids:
    openiti: 0324Ashcari.LamcFiRadd
  sources:
    - work: ibn-al-nadim
      at: "231"
      for:
        - author
  review:
    status: model-labelled

- id: al-nawadir-fi-daqaiq-al-kalam
  name:
    ar: النوادر في دقائق الكلام
    en: al-Nawadir fi Daqa'iq al-Kalam
    translit: al-Nawādir fī daqāʼiq al-kalām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: tdv
      at: esari-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-al-radd
  name:
    ar: الفصول في الرد على الملحدين والخارجين عن الملة
    en: al-Fusul fi al-Radd ala al-Mulhidin wa-l-Kharijin an al-Milla
    translit: al-Fuṣūl fī al-radd ʻalá al-mulḥidīn wa-al-khārijīn ʻan al-millah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: idah
      at: 2/194
      for:
        - name
        - author
    - work: kahhala
      at: 7/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-burhan
  name:
    ar: إيضاح البرهان في الرد على أهل الزيغ والطغيان
    en: Idah al-Burhan fi al-Radd ala Ahl al-Zaygh wa-l-Tughyan
    translit: Īḍāḥ al-burhān fī al-radd ʻalá ahl al-zaygh wa-al-ṭughyān
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/208
      for:
        - name
        - author
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-mujassima-li-al-ashari
  name:
    ar: الرد على المجسمة للأشعري
    en: al-Radd ala al-Mujassima li-l-Ash'ari
    translit: al-Radd ʻalá al-Mujassimah lil-Ashʻarī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: idah
      at: 1/555
      for:
        - name
        - author
    - work: kahhala
      at: 7/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-an-usul-al-din
  name:
    ar: التبيين عن أصول الدين
    en: al-Tabyin an Usul al-Din
    translit: al-Tabyīn ʻan uṣūl al-dīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
    - work: kahhala
      at: 7/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-amal-li-al-ashari
  name:
    ar: خلق الأعمال للأشعري
    en: Khalq al-A'mal li-l-Ash'ari
    translit: Khalq al-aʻmāl lil-Ashʻarī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: kahhala
      at: 7/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-al-rawandi-fi-al-sifat-wa-l-quran
  name:
    ar: الرد على ابن الراوندي في الصفات والقرآن
    en: al-Radd ala Ibn al-Rawandi fi al-Sifat wa-l-Qur'an
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/35
      for:
        - name
        - author
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: kashf
      at: 1/838
      for:
        - name
        - author
    - work: idah
      at: 1/553
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qami-li-kitab-al-khalidi-fi-al-irada
  name:
    ar: القامع لكتاب الخالدي في الإرادة
    en: al-Qami li-Kitab al-Khalidi fi al-Irada
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
    - work: idah
      at: 2/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutashabih-al-quran-abu-al-hasan-al-ashari
  name:
    ar: متشابه القرآن لأبي الحسن الأشعري
    en: Mutashabih al-Qur'an li-Abi al-Hasan al-Ash'ari
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/677
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-abu-al-hasan-al-ashari
  name:
    ar: دلائل النبوة لأبي الحسن الأشعري
    en: Dala'il al-Nubuwwa li-Abi al-Hasan al-Ash'ari
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/678
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-nas-fi-al-asma-wa-l-ahkam-wa-l-khass-wa-l-amm
  name:
    ar: اختلاف الناس في الأسماء والأحكام والخاص والعام
    en: Ikhtilaf al-Nas fi al-Asma wa-l-Ahkam wa-l-Khass wa-l-Amm
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jumal-al-maqalat
  name:
    ar: جمل المقالات
    en: Jumal al-Maqalat
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawabat-fi-al-sifat-an-masail-ahl-al-zaygh-wa-l-shubuhat
  name:
    ar: الجوابات في الصفات عن مسائل أهل الزيغ والشبهات
    en: al-Jawabat fi al-Sifat an Masa'il Ahl al-Zaygh wa-l-Shubuhat
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled
