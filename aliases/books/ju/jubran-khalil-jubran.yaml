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
