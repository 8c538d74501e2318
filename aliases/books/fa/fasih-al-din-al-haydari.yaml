- id: al-nukat-al-shania
  name:
    ar: النكت الشنيعة في بيان الخلاف بين الله تعالى والشيعة
    en: al-Nukat al-Shani'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36081
      editor: عبد العزيز بن صالح المحمود الشافعي
      publisher: مكتبة الإمام البخاري
      year: 1428/2007
  ids:
    openiti: 1299IbnSibghatAllahFasihDinHaydari.NukatShanica
  sources:
    - work: openiti
      at: 1299IbnSibghatAllahFasihDinHaydari.NukatShanica
      for:
        - author
    - work: shamela
      at: "36081"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ala-al-rutba
  name:
    ar: أعلى الرتبة في شرح نظم النخبة
    en: A'la al-Rutba fi Sharh Nazm al-Nukhba
    translit: Aʻlá al-rutbah fī sharḥ Naẓm al-Nukhbah
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - author
    - work: idah
      at: 1/105
      for:
        - author
      says:
        name: اعلى الرتبة في شرح النخبة
    - work: kahhala
      at: 1/40
      for:
        - name
        - author
    - work: tdv
      at: haydari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majd-al-talid
  name:
    ar: المجد التالد في مناقب الشيخ خالد
    en: al-Majd al-Talid fi Manaqib al-Shaykh Khalid
    translit: al-Majd al-tālid fī manāqib al-Shaykh Khālid
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - author
      says:
        name: المجد التالد في مناقب مولانا الشيخ خالد
    - work: idah
      at: 2/431
      for:
        - author
      says:
        name: المجد التالد في مناقب مولانا خالد
    - work: kahhala
      at: 1/40
      for:
        - author
      says:
        name: المجد التالد في مناقب مولانا خالد
    - work: tdv
      at: haydari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imdad-al-qasid
  name:
    ar: إمداد القاصد في شرح المقاصد
    en: Imdad al-Qasid fi Sharh al-Maqasid
    translit: Imdād al-qāṣid fī sharḥ al-Maqāṣid
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - name
        - author
    - work: idah
      at: 1/126
      for:
        - name
        - author
    - work: tdv
      at: haydari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasih-al-bayan
  name:
    ar: فصيح البيان في تفسير القرآن
    en: Fasih al-Bayan fi Tafsir al-Qur'an
    translit: Faṣīḥ al-bayān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - name
        - author
    - work: idah
      at: 2/195
      for:
        - name
        - author
    - work: tdv
      at: haydari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-majd-fi-bayan-ahwal-baghdad-wa-al-basra-wa-najd
  name:
    ar: عنوان المجد في بيان أحوال بغداد والبصرة ونجد
    en: Unwan al-Majd fi Bayan Ahwal Baghdad wa-l-Basra wa-Najd
    translit: ʻUnwān al-majd fī bayān aḥwāl Baghdād wa-al-Baṣrah wa-Najd
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - author
    - work: idah
      at: 2/128
      for:
        - author
    - work: kahhala
      at: 1/40
      for:
        - author
    - work: tdv
      at: haydari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-khayl-wa-l-ibil
  name:
    ar: أصول الخيل والإبل
    en: Usul al-Khayl wa-l-Ibil
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/40
      for:
        - name
        - author
    - work: hadiyya
      at: 1/43
      for:
        - name
        - author
    - work: idah
      at: 1/92
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iman-al-tullab-fi-al-asturlab
  name:
    ar: إمعان الطلاب في الأسطرلاب
    en: Im'an al-Tullab fi al-Asturlab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/40
      for:
        - name
        - author
    - work: hadiyya
      at: 1/43
      for:
        - author
      says:
        name: امعان الألباب في الأسطرلاب
    - work: idah
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-arwah-fi-sharh-al-iqtirah
  name:
    ar: راحة الأرواح في شرح الاقتراح
    en: Rahat al-Arwah fi Sharh al-Iqtirah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-iqtirah-al-suyuti
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - name
        - author
    - work: idah
      at: 1/546
      for:
        - name
        - author
  review:
    status: model-labelled
