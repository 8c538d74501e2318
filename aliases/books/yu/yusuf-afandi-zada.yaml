- id: najah-al-qari
  name:
    ar: نجاح القاري شرح صحيح البخاري
    en: Najah al-Qari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 540
      editor: شاكر محمد محمود الزيباري
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 6/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inayat-al-malik-al-munim
  name:
    ar: عناية الملك المنعم لشرح صحيح مسلم
    en: Inayat al-Malik al-Mun'im li-Sharh Sahih Muslim
    translit: ʻInāyat al-Malik al-Munʻim li-sharḥ Ṣaḥīḥ Muslim
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: tdv
      at: yusufefendizade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-talaba
  name:
    ar: تحفة الطلبة في بيان مدات طريق الطيبة
    en: Tuhfat al-Talaba fi Bayan Maddat Tariq al-Tayyiba
    translit: Tuḥfat al-ṭalabah fī bayān maddāt ṭarīq al-Ṭayyibah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/482
      for:
        - author
      says:
        name: تحفة الطلبة في بيان مدات طرف الطيبة
    - work: tdv
      at: yusufefendizade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itilaf-fi-wujuh-al-ikhtilaf
  name:
    ar: الائتلاف في وجوه الاختلاف
    en: al-I'tilaf fi Wujuh al-Ikhtilaf
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/145
      for:
        - author
      says:
        name: الائتلاف في وجوه الخلاف
    - work: hadiyya
      at: 1/482
      for:
        - author
  review:
    status: model-labelled
