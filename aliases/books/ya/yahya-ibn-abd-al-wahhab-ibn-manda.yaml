- id: amali-ibn-manda-riwayat-ibn-hayyawayh
  name:
    ar: أمالي ابن منده رواية ابن حيويه
    en: Amali Ibn Manda Riwayat Ibn Hayyawayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30027
  ids:
    openiti: 0511IbnMandaYahya.Amali
  sources:
    - work: shamela
      at: "30027"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-dhikr-abi-al-qasim-al-tabarani
  name:
    ar: جزء فيه ذكر أبي القاسم الطبراني
    en: Juz fihi Dhikr Abi al-Qasim al-Tabarani
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6654
      editor: حمدي بن عبد المجيد السلفي
      publisher: مكتبة العلوم والحكم
      place: الموصل
      year: 1404/1983
  ids:
    openiti: 0511IbnMandaYahya.JuzFihiDhikr
  sources:
    - work: openiti
      at: 0511IbnMandaYahya.JuzFihiDhikr
      for:
        - author
    - work: shamela
      at: "6654"
      for:
        - author
  review:
    status: model-labelled

- id: marifat-asami-ardaf-al-nabi
  name:
    ar: معرفة أسامي أرداف النبي
    en: Ma'rifat Asami Ardaf al-Nabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5806
      editor: يحيى مختارغزاوي
      place: المدينة المنورة
      year: 1410
  ids:
    openiti: 0511IbnMandaYahya.MacrifatAsamiArdaf
  sources:
    - work: openiti
      at: 0511IbnMandaYahya.MacrifatAsamiArdaf
      for:
        - author
    - work: shamela
      at: "5806"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-asha-mia-wa-ishrin-sana-min-al-sahaba
  name:
    ar: من عاش مائة وعشرين سنة من الصحابة
    en: Man Asha Mi'a wa-Ishrin Sana min al-Sahaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 9628
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0511IbnMandaYahya.ManCasha
  sources:
    - work: kashf
      at: 2/1464
      for:
        - author
    - work: kahhala
      at: 13/210
      for:
        - author
    - work: zirikli
      at: ابن منده
      for:
        - author
  review:
    status: model-labelled

- id: tarikh-isbahan-li-yahya-ibn-abd-al-wahhab-ibn-manda
  name:
    ar: تاريخ أصبهان ليحيى بن عبد الوهاب ابن منده
    en: Tarikh Isbahan li-Yahya ibn Abd al-Wahhab Ibn Manda
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/520
      for:
        - name
        - author
    - work: kahhala
      at: 13/210
      for:
        - name
        - author
    - work: tdv
      at: ibn-mende-ebu-zekeriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-ahmad-li-yahya-ibn-abd-al-wahhab-ibn-manda
  name:
    ar: مناقب الإمام أحمد ليحيى بن عبد الوهاب ابن منده
    en: Manaqib al-Imam Ahmad li-Yahya ibn Abd al-Wahhab Ibn Manda
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 13/210
      for:
        - author
      says:
        name: مناقب أحمد
    - work: tdv
      at: ibn-mende-ebu-zekeriyya
      for:
        - name
        - author
  review:
    status: model-labelled
