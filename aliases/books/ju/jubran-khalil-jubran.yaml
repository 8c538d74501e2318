- id: al-nabi-li-jubran
  name:
    ar: النبي لجبران
    en: al-Nabi li-Jubran
    translit: al-Nabī li-Jubrān
  language: en
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Prophet
  translations:
    - language: fr
      title: Le Prophète
    - language: de
      title: Der Prophet
    - language: tr
      title: Ermiş
    - language: id
      title: Sang Nabi
  review:
    status: model-labelled

- id: al-ajniha-al-mutakassira
  name:
    ar: الأجنحة المتكسرة
    en: al-Ajniha al-Mutakassira
    translit: al-Ajniḥah al-mutakassirah
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Broken Wings
  translations:
    - language: fr
      title: Les Ailes brisées
    - language: de
      title: Gebrochene Flügel
    - language: tr
      title: Kırık Kanatlar
    - language: id
      title: Sayap-Sayap Patah
    - language: ru
      title: Сломанные крылья
  ids:
    openiti: 1349JibranKhalilJibran.AjnihaMutakassira
  review:
    status: model-labelled

- id: al-arwah-al-mutamarrida
  name:
    ar: الأرواح المتمردة
    en: al-Arwah al-Mutamarrida
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Spirits Rebellious
  sources:
    - work: kahhala
      at: 3/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dama-wa-ibtisama
  name:
    ar: دمعة وابتسامة
    en: Dam'a wa-Ibtisama
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - A Tear and a Smile
  sources:
    - work: kahhala
      at: 3/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badai-wa-al-taraif
  name:
    ar: البدائع والطرائف
    en: al-Bada'i wa-l-Tara'if
    translit: al-Badāʼiʻ wa-al-ṭarāʼif
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1349JibranKhalilJibran.BadaicWaTaraif
  sources:
    - work: tdv
      at: cibran-halil-cibran
      for:
        - name
        - author
    - work: openiti
      at: 1349JibranKhalilJibran.BadaicWaTaraif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arais-al-muruj
  name:
    ar: عرائس المروج
    en: Ara'is al-Muruj
    translit: ʻArāʼis al-murūj
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 3/110
      for:
        - name
        - author
    - work: tdv
      at: cibran-halil-cibran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awasif-li-jubran-khalil-jubran
  name:
    ar: العواصف لجبران خليل جبران
    en: al-Awasif li-Jubran Khalil Jubran
    translit: al-ʻAwāṣif li-Jubrān Khalīl Jubrān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1349JibranKhalilJibran.Cawasif
  sources:
    - work: openiti
      at: 1349JibranKhalilJibran.Cawasif
      for:
        - name
        - author
  review:
    status: model-labelled
