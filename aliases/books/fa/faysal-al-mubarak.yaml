- id: tatriz-riyad-al-salihin
  name:
    ar: تطريز رياض الصالحين
    en: Tatriz Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 21543
      editor: عبد العزيز بن عبد الله بن إبراهيم الزير آل حمد
      publisher: دار العاصمة
      place: الرياض
      year: 1423/2002
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: bustan-al-ahbar
  name:
    ar: بستان الأحبار مختصر نيل الأوطار
    en: Bustan al-Ahbar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 9253
      publisher: دار إشبيليا
      place: الرياض
      year: 1419/1998
      volumes: 2
  relations:
    abridgement-of:
      - nayl-al-awtar
  review:
    status: model-labelled

- id: al-taliqat-al-saniyya-faysal-al-mubarak
  name:
    ar: التعليقات السنية على العقيدة الواسطية
    en: al-Ta'liqat al-Saniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21517
  relations:
    commentary-on:
      - al-aqida-al-wasitiyya
  review:
    status: model-labelled

- id: al-hujaj-al-qatia-fi-al-mawarith-al-waqia
  name:
    ar: الحجج القاطعة في المواريث الواقعة
    en: al-Hujaj al-Qati'a fi al-Mawarith al-Waqi'a
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 29561
      editor: محمد بن حسن بن عبد الله آل مبارك
      publisher: دار كنوز إشبيليا
      year: 1427/2006
  sources:
    - work: zirikli
      at: فيصل المبارك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sabika-al-dhahabiyya
  name:
    ar: السبيكة الذهبية على المنظومة الرحبية
    en: al-Sabika al-Dhahabiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 29559
      editor: محمد بن حسن بن عبد الله آل مبارك
      publisher: دار كنوز إشبيليا
      year: 1427/2006
  relations:
    commentary-on:
      - al-rahbiyya
  review:
    status: model-labelled

- id: al-ghurar-al-naqiyya
  name:
    ar: الغرر النقية على الدرر البهية
    en: al-Ghurar al-Naqiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 29570
      editor: محمد بن حسن بن عبد الله آل مبارك
      publisher: دار كنوز إشبيليا
      year: 1426/2005
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  review:
    status: model-labelled

- id: tawfiq-al-rahman-fi-durus-al-quran
  name:
    ar: توفيق الرحمن في دروس القرآن
    en: Tawfiq al-Rahman fi Durus al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 9254
      editor: عبد العزيز بن عبد الله بن إبراهيم الزير آل محمد
      publisher: دار العاصمة
      place: الرياض
      year: 1416/1996
      volumes: 4
  sources:
    - work: zirikli
      at: فيصل المبارك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-kalam
  name:
    ar: خلاصة الكلام شرح عمدة الأحكام
    en: Khulasat al-Kalam
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 8197
      year: 1412/1992
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: zirikli
      at: فيصل المبارك
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-al-sadad
  name:
    ar: كلمات السداد على متن الزاد
    en: Kalimat al-Sadad
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 29577
      editor: محمد بن حسن بن عبد الله آل مبارك
      publisher: دار كنوز إشبيليا
      year: 1427/2007
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: maqam-al-rashad
  name:
    ar: مقام الرشاد بين التقليد والاجتهاد
    en: Maqam al-Rashad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 12867
      editor: أبو العالية محمد بن يوسف الجوراني
  sources:
    - work: zirikli
      at: فيصل المبارك
      for:
        - name
        - author
  review:
    status: model-labelled
