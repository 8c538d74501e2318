- id: umdat-al-hasib-wa-ghunyat-al-talib
  name:
    ar: عمدة الحاسب وغنية الطالب
    en: Umdat al-Hasib wa-Ghunyat al-Talib
    translit: ʻUmdat al-ḥāsib wa-ghunyat al-ṭālib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 13/224
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebus-sukr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shakl-al-qatta-li-muhyi-al-din-al-maghribi
  name:
    ar: الشكل القطاع لمحيي الدين المغربي
    en: al-Shakl al-Qatta li-Muhyi al-Din al-Maghribi
    translit: al-Shakl al-qaṭṭāʻ li-Muḥyī al-Dīn al-Maghribī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebus-sukr
      for:
        - name
        - author
  review:
    status: model-labelled
