- id: sharh-al-mufassal-ibn-yaish
  name:
    ar: شرح المفصل
    en: Sharh al-Mufassal
    translit: Sharḥ al-Mufaṣṣal
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 13301
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
      volumes: 6
  relations:
    commentary-on:
      - al-mufassal
  ids:
    openiti: 0643IbnYacish.SharhMufassal
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tasrif-al-muluki-li-ibn-yaish
  name:
    ar: شرح التصريف الملوكي لابن يعيش
    en: Sharh al-Tasrif al-Muluki li-Ibn Ya'ish
    translit: Sharḥ al-Taṣrīf al-mulūkī li-Ibn Yaʻīsh
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-tasrif-al-muluki
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
    - work: kahhala
      at: 13/256
      for:
        - name
        - author
    - work: tdv
      at: ibn-yais-ebul-beka
      for:
        - name
        - author
  review:
    status: model-labelled
