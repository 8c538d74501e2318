- id: al-ghurar-wa-al-durar-fi-sirat-khayr-al-bashar
  name:
    ar: الغرر والدرر في سيرة خير البشر
    en: al-Ghurar wa-l-Durar fi Sirat Khayr al-Bashar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 681
      editor: عدنان أبو زيد
      publisher: دار النوادر
      place: دمشق
      year: 1428/2007
  ids:
    openiti: 0819CizzDinIbnJamaca.GhurarWaDurar
  sources:
    - work: openiti
      at: 0819CizzDinIbnJamaca.GhurarWaDurar
      for:
        - author
    - work: shamela
      at: "681"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-fi-sharh-al-arbain
  name:
    ar: التبيين في شرح الأربعين
    en: al-Tabyin fi Sharh al-Arba'in
    translit: al-Tabyīn fī sharḥ al-Arbaʻīn
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  sources:
    - work: hadiyya
      at: 2/182
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
    - work: kahhala
      at: 10/176
      for:
        - name
        - author
    - work: tdv
      at: ibn-cemaa-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-shams
  name:
    ar: ضوء الشمس في أحوال النفس
    en: Daw al-Shams fi Ahwal al-Nafs
    translit: Ḍawʼ al-shams fī aḥwāl al-nafs
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1089
      for:
        - name
        - author
    - work: hadiyya
      at: 2/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daraj-al-maali
  name:
    ar: درج المعالي في شرح بدء الأمالي
    en: Daraj al-Ma'ali fi Sharh Bad al-Amali
    translit: Daraj al-maʻālī fī sharḥ Badʼ al-amālī
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - bad-al-amali
  sources:
    - work: hadiyya
      at: 2/182
      for:
        - author
    - work: tdv
      at: ibn-cemaa-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled
