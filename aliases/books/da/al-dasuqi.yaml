- id: hashiyat-al-dasuqi
  name:
    ar: حاشية الدسوقي على الشرح الكبير
    en: Hashiyat al-Dasuqi ala al-Sharh al-Kabir
    translit: Ḥāshiyat al-Dasūqī ʻalá al-Sharḥ al-kabīr
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الدسوقي
    popular-name:
      - الشرح الكبير للشيخ الدردير وحاشية الدسوقي
  editions:
    - shamela: 21604
      publisher: دار الفكر
      volumes: 4
  relations:
    gloss-on:
      - al-sharh-al-kabir-al-dardir
  ids:
    openiti: 1230IbnAhmadDasuqi.HashiyatCalaSharhKabir
  sources:
    - work: hadiyya
      at: 2/357
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-dasuqi-ala-mukhtasar-al-maani
  name:
    ar: حاشية الدسوقي على مختصر المعاني
    en: Hashiyat al-Dasuqi ala Mukhtasar al-Ma'ani
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 147062
      editor: عبد الحميد هنداوي
      publisher: المكتبة العصرية
      place: بيروت
      volumes: 1
  relations:
    gloss-on:
      - mukhtasar-al-maani
  ids:
    openiti: 1230IbnAhmadDasuqi.HashiyaCalaMukhtasarMacani
  sources:
    - work: kahhala
      at: 8/292
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-dasuqi-ala-mughni-al-labib
  name:
    ar: حاشية الدسوقي على مغني اللبيب
    en: Hashiyat al-Dasuqi ala Mughni al-Labib
    translit: Ḥāshiyat al-Dasūqī ʻalá Mughnī al-labīb
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 2/357
      for:
        - author
      says:
        name: حاشية على مغنى اللبيب لابن هشام في النحو
    - work: kahhala
      at: 8/292
      for:
        - author
      says:
        name: حاشية على مغني اللبيب لابن هشام الأنصاري
  review:
    status: model-labelled
