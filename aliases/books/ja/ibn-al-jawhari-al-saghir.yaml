- id: ithaf-al-rifaq
  name:
    ar: إتحاف الرفاق ببيان أقسام الاشتقاق
    en: Ithaf al-Rifaq bi-Bayan Aqsam al-Ishtiqaq
    translit: Itḥāf al-rifāq bi-bayān aqsām al-ishtiqāq
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - author
    - work: idah
      at: 1/18
      for:
        - name
        - author
    - work: kahhala
      at: 8/250
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marqa-al-wusul
  name:
    ar: مرقى الوصول إلى معنى الأصولي والأصول
    en: Marqa al-Wusul ila Ma'na al-Usuli wa-l-Usul
    translit: Marqá al-wuṣūl ilá maʻná al-uṣūlī wa-al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 8/250
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-dhawi-al-afham
  name:
    ar: حلية ذوي الأفهام بتحقيق دلالة العام
    en: Hilyat Dhawi al-Afham bi-Tahqiq Dalalat al-Amm
    translit: Ḥilyat dhawī al-afhām bi-taḥqīq dalālat al-ʻāmm
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/420
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-wasim
  name:
    ar: الروض الوسيم في المفتى به من المذهب القديم
    en: al-Rawd al-Wasim fi al-Mufta bihi min al-Madhhab al-Qadim
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/591
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-almaiyya
  name:
    ar: اللمعة الألمعية في قول الشافعي بإسلام القدرية
    en: al-Lum'a al-Alma'iyya fi Qawl al-Shafi'i bi-Islam al-Qadariyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/250
      for:
        - name
        - author
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-bayan
  name:
    ar: خلاصة البيان في كيفية ثبوت صيام رمضان
    en: Khulasat al-Bayan fi Kayfiyyat Thubut Siyam Ramadan
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: idah
      at: 1/434
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim-fi-tahqiq-al-kalam-al-qadim
  name:
    ar: الدر النظيم في تحقيق الكلام القديم
    en: al-Durr al-Nazim fi Tahqiq al-Kalam al-Qadim
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-azhar-fi-hadith-man-raa-minkum-munkaran
  name:
    ar: الروض الأزهر في حديث من رأى منكم منكرا
    en: al-Rawd al-Azhar fi Hadith Man Ra'a minkum Munkaran
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - author
    - work: idah
      at: 1/587
      for:
        - author
  review:
    status: model-labelled

- id: zahr-al-afham
  name:
    ar: زهر الأفهام في تحقيق الوضع وما له من الأقسام
    en: Zahr al-Afham fi Tahqiq al-Wad wa-Ma lahu min al-Aqsam
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-latif
  name:
    ar: إتحاف اللطيف بصحة النذر للموسر والشريف
    en: Ithaf al-Latif bi-Sihhat al-Nadhr li-l-Musir wa-l-Sharif
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thamarat-ghars-al-itina-bi-tahqiq-asbab-al-bina
  name:
    ar: ثمرة غرس الاعتناء بتحقيق أسباب البناء
    en: Thamarat Ghars al-I'tina bi-Tahqiq Asbab al-Bina
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/347
      for:
        - name
        - author
  review:
    status: model-labelled
