- id: al-awasim-wa-al-qawasim
  name:
    ar: العواصم والقواصم في الذب عن سنة أبي القاسم
    en: al-Awasim wa-l-Qawasim
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - العواصم والقواصم
  editions:
    - shamela: 29677
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1415/1994
      volumes: 9
  ids:
    openiti: 0840IbnWazirYamani.CawasimWaQawasim
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithar-al-haqq
  name:
    ar: إيثار الحق على الخلق
    en: Ithar al-Haqq ala al-Khalq
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 5937
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1987 CE
  ids:
    openiti: 0840IbnWazirYamani.ItharHaqq
  sources:
    - work: idah
      at: 1/152
      for:
        - name
        - author
    - work: hadiyya
      at: 2/190
      for:
        - name
        - author
    - work: kahhala
      at: 8/210
      for:
        - name
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-basim
  name:
    ar: الروض الباسم في الذب عن سنة أبي القاسم
    en: al-Rawd al-Basim
  role: abridger
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 36427
      publisher: دار عالم الفوائد
      volumes: 2
  relations:
    abridgement-of:
      - al-awasim-wa-al-qawasim
  ids:
    openiti: 0840IbnWazirYamani.RawdBasim
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - author
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-al-qati
  name:
    ar: البرهان القاطع في إثبات الصانع
    en: al-Burhan al-Qati fi Ithbat al-Sani
    translit: al-Burhān al-qāṭiʻ fī ithbāt al-Ṣāniʻ
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/190
      for:
        - author
      says:
        name: البرهان القاطع في معرفة الصانع
    - work: idah
      at: 1/179
      for:
        - author
    - work: kahhala
      at: 8/210
      for:
        - author
      says:
        name: البرهان القاطع في معرفة الصانع
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
    - work: tdv
      at: ibnul-vezir-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-anzar
  name:
    ar: تنقيح الأنظار في علوم الآثار
    en: Tanqih al-Anzar fi Ulum al-Athar
    translit: Tanqīḥ al-anẓār fī ʻulūm al-āthār
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: ابن الوزير
      for:
        - name
        - author
    - work: tdv
      at: ibnul-vezir-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-husam-al-mashhur
  name:
    ar: الحسام المشهور في الذب عن الإمام المنصور
    en: al-Husam al-Mashhur fi al-Dhabb an al-Imam al-Mansur
    translit: al-Ḥusām al-mashhūr fī al-dhabb ʻan al-Imām al-Manṣūr
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: idah
      at: 1/402
      for:
        - name
        - author
    - work: kahhala
      at: 8/210
      for:
        - name
        - author
    - work: tdv
      at: ibnul-vezir-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjih-asalib-al-quran
  name:
    ar: ترجيح أساليب القرآن على أساليب اليونان
    en: Tarjih Asalib al-Qur'an ala Asalib al-Yunan
    translit: Tarjīḥ asālīb al-Qurʼān ʻalá asālīb al-Yūnān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: tdv
      at: ibnul-vezir-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasr-al-ayan-ala-sharr-al-umyan
  name:
    ar: نصر الأعيان على شر العميان
    en: Nasr al-A'yan ala Sharr al-Umyan
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/210
      for:
        - author
    - work: hadiyya
      at: 2/191
      for:
        - author
    - work: idah
      at: 2/650
      for:
        - author
  review:
    status: model-labelled

- id: majma-al-haqaiq-wa-l-raqaiq
  name:
    ar: مجمع الحقائق والرقائق في ممادح رب الخلائق
    en: Majma al-Haqa'iq wa-l-Raqa'iq fi Mamadih Rabb al-Khala'iq
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/191
      for:
        - name
        - author
    - work: idah
      at: 2/434
      for:
        - name
        - author
  review:
    status: model-labelled
