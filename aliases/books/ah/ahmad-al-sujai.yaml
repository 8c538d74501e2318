- id: al-ihraz-fi-anwa-al-majaz
  name:
    ar: الإحراز في أنواع المجاز
    en: al-Ihraz fi Anwa al-Majaz
    translit: al-Iḥrāz fī anwāʻ al-majāz
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: idah
      at: 1/32
      for:
        - name
        - author
    - work: tdv
      at: sucai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-arab-bi-sharh-qasida-min-kalam-al-arab
  name:
    ar: بلوغ الأرب بشرح قصيدة من كلام العرب
    en: Bulugh al-Arab bi-Sharh Qasida min Kalam al-Arab
    translit: Bulūgh al-arab bi-sharḥ qaṣīdah min kalām al-ʻArab
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - author
    - work: tdv
      at: sucai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-fi-bayan-mashahir-al-rusul-allati-fi-al-quran
  name:
    ar: فتح المنان في بيان مشاهير الرسل التي في القرآن
    en: Fath al-Mannan fi Bayan Mashahir al-Rusul allati fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/180
      for:
        - author
    - work: idah
      at: 2/174
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-jalil-ala-sharh-ibn-aqil
  name:
    ar: فتح الجليل على شرح ابن عقيل
    en: Fath al-Jalil ala Sharh Ibn Aqil
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - sharh-ibn-aqil
  sources:
    - work: kahhala
      at: 1/154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-nadir-fima-yataallaqu
  name:
    ar: الروض النضير فيما يتعلق بآل بيت البشير النذير
    en: al-Rawd al-Nadir fima Yata'allaqu bi-Al Bayt al-Bashir al-Nadhir
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: idah
      at: 1/591
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-uli-al-absar
  name:
    ar: هداية أولي الأبصار إلى معرفة أجزاء الليل والنهار
    en: Hidayat Uli al-Absar ila Ma'rifat Ajza al-Layl wa-l-Nahar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: idah
      at: 2/719
      for:
        - name
        - author
  review:
    status: model-labelled
