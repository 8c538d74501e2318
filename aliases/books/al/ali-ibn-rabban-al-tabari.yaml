- id: firdaws-al-hikma
  name:
    ar: فردوس الحكمة
    en: Firdaws al-Hikma
    translit: Firdaws al-ḥikmah
  genres:
    - medicine
  prominence: 3
  aliases:
    english-gloss:
      - The Paradise of Wisdom
  sources:
    - work: hadiyya
      at: 1/669
      for:
        - name
        - author
    - work: kahhala
      at: 7/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-din-wa-al-dawla
  name:
    ar: الدين والدولة
    en: al-Din wa-l-Dawla
  genres:
    - creed
    - sects
  prominence: 2
  aliases:
    english-title:
      - The Book of Religion and Empire
  review:
    status: model-labelled

- id: manafi-al-atima-wa-l-ashriba-wa-l-aqaqir
  name:
    ar: منافع الأطعمة والأشربة والعقاقير
    en: Manafi al-At'ima wa-l-Ashriba wa-l-Aqaqir
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 7/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/669
      for:
        - name
        - author
  review:
    status: model-labelled
