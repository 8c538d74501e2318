- id: tarajim-al-ayan
  name:
    ar: تراجم الأعيان من أبناء الزمان
    en: Tarajim al-A'yan min Abna al-Zaman
    translit: Tarājim al-aʻyān min abnāʼ al-zamān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: idah
      at: 1/279
      for:
        - name
        - author
    - work: kahhala
      at: 3/289
      for:
        - author
      says:
        name: تراجم الأعيان من أنباء الزمان
    - work: tdv
      at: burini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-faid
  name:
    ar: البحر الفائض في شرح ديوان ابن الفارض
    en: al-Bahr al-Fa'id fi Sharh Diwan Ibn al-Farid
    translit: al-Baḥr al-fāʼiḍ fī sharḥ Dīwān Ibn al-Fāriḍ
  genres:
    - poetry
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - diwan-ibn-al-farid
  sources:
    - work: hadiyya
      at: 1/291
      for:
        - author
      says:
        name: البحر الفائض في شرح ديوان أبى الفارض
    - work: kahhala
      at: 3/289
      for:
        - name
        - author
    - work: tdv
      at: burini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-halabiyya-al-hasan-al-burini
  name:
    ar: الرحلة الحلبية للحسن البوريني
    en: al-Rihla al-Halabiyya li-l-Hasan al-Burini
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/289
      for:
        - name
        - author
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: idah
      at: 1/550
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-anwar-al-tanzil-al-hasan-al-burini
  name:
    ar: حاشية على أنوار التنزيل للحسن البوريني
    en: Hashiya ala Anwar al-Tanzil li-l-Hasan al-Burini
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: kahhala
      at: 3/289
      for:
        - name
        - author
    - work: hadiyya
      at: 1/291
      for:
        - name
        - author
    - work: tdv
      at: burini
      for:
        - name
        - author
  review:
    status: model-labelled
