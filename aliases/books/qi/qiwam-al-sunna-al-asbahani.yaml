- id: al-hujja-fi-bayan-al-mahajja
  name:
    ar: الحجة في بيان المحجة
    en: al-Hujja fi Bayan al-Mahajja
    translit: al-Ḥujjah fī bayān al-maḥajjah
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6446
      publisher: دار الراية
  ids:
    openiti: 0535QawwamSunna.HujjaFiBayanMahajja
  review:
    status: model-labelled

- id: al-targhib-wa-al-tarhib-al-asbahani
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa al-Tarhib
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26884
      editor: أيمن شعبان
      publisher: دار الحديث
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1501
      publisher: اللؤلؤة
  ids:
    openiti: 0535QawwamSunna.TarghibWaTarhib
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-asbahani
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6569
      editor: محمد محمد الحداد
      publisher: دار طيبة
  ids:
    openiti: 0535QawwamSunna.DalailNubuwwa
  review:
    status: model-labelled

- id: irab-al-quran-qiwam-al-sunna-al-asbahani
  name:
    ar: إعراب القرآن
    en: I'rab al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36506
  review:
    status: model-labelled

- id: al-tahrir-fi-sharh-sahih-muslim
  name:
    ar: التحرير في شرح صحيح مسلم
    en: al-Tahrir fi Sharh Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 1260
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: al-awali-al-muwafaqat
  name:
    ar: العوالي الموافقات
    en: al-Awali al-Muwafaqat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29900
  ids:
    openiti: 0535QawwamSunna.Cawali
  review:
    status: model-labelled

- id: siyar-al-salaf-al-salihin
  name:
    ar: سير السلف الصالحين
    en: Siyar al-Salaf al-Salihin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 21493
      publisher: دار الراية
  ids:
    openiti: 0535QawwamSunna.SiyarSalaf
  review:
    status: model-labelled

- id: sharh-sahih-al-bukhari-qiwam-al-sunna-al-asbahani
  name:
    ar: شرح صحيح البخاري
    en: Sharh Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1261
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: musalsalat-al-taymi
  name:
    ar: مسلسلات التيمي
    en: Musalsalat al-Taymi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21680
  ids:
    openiti: 0535QawwamSunna.Musalsalat
  review:
    status: model-labelled
