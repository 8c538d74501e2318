- id: mukhtasar-al-muzani
  name:
    ar: مختصر المزني
    en: Mukhtasar al-Muzani
    translit: Mukhtaṣar al-Muzanī
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 1661
      publisher: دار الفكر
      place: بيروت
      volumes: 5
      canonical: true
      reason: Printed at the end of al-Umm, from which it is usually cited.
    - shamela: 914
      editor: أبو عامر عبد الله شرف الدين الداغستاني
      publisher: دار مدارج
      place: الرياض
      year: 1440/2019
      volumes: 2
  ids:
    openiti: 0264IbnYahyaMuzani.Mukhtasar
  sources:
    - work: kashf
      at: 2/1635
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sunna-al-muzani
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
    translit: Sharḥ al-sunnah
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6484
      editor: جمال عزون
      publisher: مكتبة الغرباء الأثرية
      year: 1415/1995
  ids:
    openiti: 0264IbnYahyaMuzani.SharhSunna
  sources:
    - work: openiti
      at: 0264IbnYahyaMuzani.SharhSunna
      for:
        - author
    - work: shamela
      at: "6484"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-amr-wa-al-nahy
  name:
    ar: كتاب الأمر والنهي على معنى الشافعي
    en: Kitab al-Amr wa-l-Nahy
  genres:
    - usul-al-fiqh
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 955
      editor: أبو عامر عبد الله شرف الدين الداغستاني
      publisher: دار مدارج
      place: الرياض
      year: 1440/2019
  sources:
    - work: shamela
      at: "955"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-li-al-muzani
  name:
    ar: الجامع الصغير للمزني
    en: al-Jami al-Saghir li-l-Muzani
    translit: al-Jāmiʻ al-ṣaghīr lil-Muzanī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
    - work: kahhala
      at: 2/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-al-muzani
  name:
    ar: الجامع الكبير للمزني
    en: al-Jami al-Kabir li-l-Muzani
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/299
      for:
        - name
        - author
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
  review:
    status: model-labelled
