- id: al-radd-ala-al-nuhat
  name:
    ar: الرد على النحاة
    en: al-Radd ala al-Nuhat
  genres:
    - grammar
  prominence: 2
  aliases:
    english-gloss:
      - Refutation of the Grammarians
  editions:
    - shamela: 37476
      editor: محمد إبراهيم البنا
      publisher: دار الاعتصام
      year: 1399/1979
  ids:
    openiti: 0592IbnCabdRahmanLakhmiQurtubi.RaddCalaNuhat
  sources:
    - work: kashf
      at: 1/839
      for:
        - name
        - author
    - work: hadiyya
      at: 1/88
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-quran-amma-la-yaliqu
  name:
    ar: تنزيه القرآن عما لا يليق بالبيان
    en: Tanzih al-Qur'an amma la Yaliqu bi-l-Bayan
    translit: Tanzīh al-Qurʼān ʻammā lā yalīqu bi-al-bayān
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 1/88
      for:
        - name
        - author
    - work: kahhala
      at: 1/268
      for:
        - name
        - author
    - work: tdv
      at: ibn-mada
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mushriq-fi-islah-al-mantiq
  name:
    ar: المشرق في إصلاح المنطق
    en: al-Mushriq fi Islah al-Mantiq
    translit: al-Mushriq fī iṣlāḥ al-manṭiq
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1693
      for:
        - author
    - work: hadiyya
      at: 1/88
      for:
        - author
    - work: kahhala
      at: 1/268
      for:
        - name
        - author
    - work: tdv
      at: ibn-mada
      for:
        - name
        - author
  review:
    status: model-labelled
