- id: al-anwar-al-numaniyya
  name:
    ar: الأنوار النعمانية
    en: al-Anwar al-Nu'maniyya
  genres:
    - compendia
  prominence: 2
  sources:
    - work: idah
      at: 1/147
      for:
        - name
        - author
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqsud-al-anam
  name:
    ar: مقصود الأنام في شرح تهذيب الأحكام
    en: Maqsud al-Anam fi Sharh Tahdhib al-Ahkam
    translit: Maqṣūd al-anām fī sharḥ Tahdhīb al-aḥkām
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - tahdhib-al-ahkam
  sources:
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
    - work: tdv
      at: nimetullah-el-cezairi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisas-al-anbiya-li-nimat-allah-al-jazairi
  name:
    ar: قصص الأنبياء لنعمة الله الجزائري
    en: Qisas al-Anbiya li-Ni'mat Allah al-Jaza'iri
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - النور المبين في قصص الأنبياء والمرسلين
  ids:
    openiti: 1112NicmatAllahJazairi.QisasAnbiya
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: openiti
      at: 1112NicmatAllahJazairi.QisasAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-abrar
  name:
    ar: رياض الأبرار في مناقب الأئمة الأطهار
    en: Riyad al-Abrar fi Manaqib al-A'imma al-Athar
    translit: Riyāḍ al-abrār fī manāqib al-aʼimmah al-aṭhār
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 1/599
      for:
        - name
        - author
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-labib
  name:
    ar: مفتاح اللبيب في شرح التهذيب
    en: Miftah al-Labib fi Sharh al-Tahdhib
    translit: Miftāḥ al-labīb fī sharḥ al-Tahdhīb
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 2/528
      for:
        - name
        - author
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-barahin
  name:
    ar: نور البراهين
    en: Nur al-Barahin
    translit: Nūr al-barāhīn
  genres:
    - hadith-commentary
    - creed
  prominence: 1
  ids:
    openiti: 1112NicmatAllahJazairi.NurBarahin
  sources:
    - work: openiti
      at: 1112NicmatAllahJazairi.NurBarahin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqamat-al-najat
  name:
    ar: مقامات النجاة
    en: Maqamat al-Najat
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/110
      for:
        - name
        - author
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 2/537
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-rabi-nimat-allah-al-jazairi
  name:
    ar: زهر الربيع لنعمة الله الجزائري
    en: Zahr al-Rabi li-Ni'mat Allah al-Jaza'iri
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 1/617
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-akhbar-wa-nawadir-al-athar
  name:
    ar: غرائب الأخبار ونوادر الآثار
    en: Ghara'ib al-Akhbar wa-Nawadir al-Athar
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 2/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qati-al-lajaj-fi-sharh-al-ihtijaj
  name:
    ar: قاطع اللجاج في شرح الاحتجاج
    en: Qati al-Lajaj fi Sharh al-Ihtijaj
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-ihtijaj
  sources:
    - work: hadiyya
      at: 2/497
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

- id: musakkin-al-shujun-fi-al-firar-min-al-taun
  name:
    ar: مسكن الشجون في الفرار من الطاعون
    en: Musakkin al-Shujun fi al-Firar min al-Ta'un
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - author
    - work: idah
      at: 2/479
      for:
        - author
  review:
    status: model-labelled

- id: manba-al-hayat-fi-jawaz-taqlid-al-amwat
  name:
    ar: منبع الحياة في جواز تقليد الأموات
    en: Manba al-Hayat fi Jawaz Taqlid al-Amwat
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: idah
      at: 2/566
      for:
        - name
        - author
  review:
    status: model-labelled
