- id: asl-al-shia-wa-usuluha
  name:
    ar: أصل الشيعة وأصولها
    en: Asl al-Shi'a wa-Usuluha
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-majalla
  name:
    ar: تحرير المجلة
    en: Tahrir al-Majalla
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-murajaat-al-rayhaniyya
  name:
    ar: المراجعات الريحانية
    en: al-Muraja'at al-Rayhaniyya
    translit: al-Murājaʻāt al-Rayḥānīyah
  genres:
    - general
  prominence: 2
  sources:
    - work: kahhala
      at: 9/250
      for:
        - name
        - author
    - work: tdv
      at: kasifulgita-muhammed-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-din-wa-al-islam
  name:
    ar: الدين والإسلام
    en: al-Din wa-l-Islam
    translit: al-Dīn wa-al-Islām
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/250
      for:
        - name
        - author
    - work: tdv
      at: kasifulgita-muhammed-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muthul-al-ulya-fi-al-islam-la-fi-bhamdun
  name:
    ar: المثل العليا في الإسلام لا في بحمدون
    en: al-Muthul al-Ulya fi al-Islam La fi Bhamdun
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 9/250
      for:
        - name
        - author
    - work: tdv
      at: kasifulgita-muhammed-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-mawa-muhammad-husayn-kashif-al-ghita
  name:
    ar: جنة المأوى لمحمد حسين كاشف الغطاء
    en: Jannat al-Ma'wa li-Muhammad Husayn Kashif al-Ghita
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1373MuhammadHusaynKashifGhita.JannatMawa
  sources:
    - work: openiti
      at: 1373MuhammadHusaynKashifGhita.JannatMawa
      for:
        - name
        - author
  review:
    status: model-labelled
