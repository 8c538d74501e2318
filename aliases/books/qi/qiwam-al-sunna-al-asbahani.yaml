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
      editor: محمد بن ربيع بن هادي عمير المدخلي ومحمد بن محمود أبو رحيم
      publisher: دار الراية
      place: الرياض
      year: 1419/1999
      volumes: 2
  ids:
    openiti: 0535QawwamSunna.HujjaFiBayanMahajja
  sources:
    - work: kashf
      at: 1/631
      for:
        - name
        - author
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-targhib-wa-al-tarhib-al-asbahani
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa-l-Tarhib
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26884
      editor: أيمن شعبان
      publisher: دار الحديث
      place: القاهرة
      year: 1414/1993
      volumes: 3
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1501
      publisher: دار اللؤلؤة
  ids:
    openiti: 0535QawwamSunna.TarghibWaTarhib
  sources:
    - work: kashf
      at: 1/400
      for:
        - name
        - author
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
    - work: kahhala
      at: 2/293
      for:
        - name
        - author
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
      place: الرياض
      year: 1409/1988
  ids:
    openiti: 0535QawwamSunna.DalailNubuwwa
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-qiwam-al-sunna-al-asbahani
  name:
    ar: إعراب القرآن
    en: I'rab al-Qur'an
  attribution: disputed
  attribution_note: It has been identified with al-Nukat fi al-Qur'an by al-Mujashi'i.
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 36506
      year: 1415/1995
  sources:
    - work: kahhala
      at: 2/293
      for:
        - name
        - author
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
      publisher: دار أسفار
      place: الكويت
      year: 1442/2021
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - author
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
  sources:
    - work: shamela
      at: "29900"
      for:
        - name
        - author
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
      editor: كرم بن حلمي بن فرحات بن أحمد
      publisher: دار الراية
      place: الرياض
      volumes: 4
  ids:
    openiti: 0535QawwamSunna.SiyarSalaf
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - author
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
      editor: عبد الرحيم بن محمد العزاوي
      publisher: دار أسفار
      place: الكويت
      year: 1442/2021
      volumes: 5
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 2/293
      for:
        - author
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
  sources:
    - work: openiti
      at: 0535QawwamSunna.Musalsalat
      for:
        - author
    - work: shamela
      at: "21680"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabath-wa-al-maghazi-li-al-asbahani
  name:
    ar: المبعث والمغازي للأصبهاني
    en: al-Mab'ath wa-l-Maghazi li-l-Asbahani
    translit: al-Mabʻath wa-al-maghāzī lil-Aṣbahānī
  genres:
    - sira
  prominence: 2
  ids:
    openiti: 0535QawwamSunna.MabcathWaMaghazi
  sources:
    - work: tdv
      at: teymi
      for:
        - name
        - author
    - work: openiti
      at: 0535QawwamSunna.MabcathWaMaghazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutamad-fi-al-tafsir
  name:
    ar: المعتمد في التفسير
    en: al-Mu'tamad fi al-Tafsir
    translit: al-Muʻtamad fī al-tafsīr
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kashf
      at: 2/1732
      for:
        - name
        - author
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
    - work: kahhala
      at: 2/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-tafsir-al-quran
  name:
    ar: الإيضاح في تفسير القرآن
    en: al-Idah fi Tafsir al-Qur'an
    translit: al-Īḍāḥ fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-qiwam-al-sunna-al-asbahani
  name:
    ar: الأمالي لإسماعيل التيمي الأصبهاني
    en: al-Amali li-Isma'il al-Taymi al-Asbahani
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/211
      for:
        - name
        - author
    - work: tdv
      at: teymi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-tafsir-qiwam-al-sunna-al-asbahani
  name:
    ar: الجامع في التفسير لإسماعيل التيمي الأصبهاني
    en: al-Jami fi al-Tafsir li-Isma'il al-Taymi al-Asbahani
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 2/293
      for:
        - name
        - author
    - work: kashf
      at: 1/575
      for:
        - name
        - author
  review:
    status: model-labelled
