- id: al-madkhal-al-kabir
  name:
    ar: المدخل الكبير إلى علم أحكام النجوم
    en: al-Madkhal al-Kabir ila Ilm Ahkam al-Nujum
  genres:
    - other-sciences
  prominence: 2
  aliases:
    short-title:
      - المدخل الكبير
    english-title:
      - The Great Introduction to Astrology
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - author
    - work: kahhala
      at: 3/148
      for:
        - author
    - work: ibn-al-nadim
      at: "335"
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-milal-wa-al-duwal
  name:
    ar: كتاب الملل والدول
    en: Kitab al-Milal wa-l-Duwal
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - On Historical Astrology
  review:
    status: model-labelled

- id: kitab-al-sahmayn-wa-amar-al-muluk-wa-al-duwal
  name:
    ar: كتاب السهمين وأعمار الملوك والدول
    en: Kitab al-Sahmayn wa-A'mar al-Muluk wa-l-Duwal
    translit: Kitāb al-Sahmayn wa-aʻmār al-mulūk wa-al-duwal
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-madkhal-li-abi-mashar-al-balkhi
  name:
    ar: مختصر المدخل لأبي معشر البلخي
    en: Mukhtasar al-Madkhal li-Abi Ma'shar al-Balkhi
    translit: Mukhtaṣar al-Madkhal li-Abī Maʻshar al-Balkhī
  role: abridger
  genres:
    - other-sciences
  prominence: 2
  relations:
    abridgement-of:
      - al-madkhal-al-kabir
  ids:
    openiti: 0273AbuMacsharBalkhi.MukhtasarMudkhal
  sources:
    - work: openiti
      at: 0273AbuMacsharBalkhi.MukhtasarMudkhal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahawil-sini-al-alam
  name:
    ar: تحاويل سني العالم
    en: Tahawil Sini al-Alam
    translit: Taḥāwīl sinī al-ʻālam
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: kahhala
      at: 3/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-falak-wa-ikhtilaf-tuluihi
  name:
    ar: هيئة الفلك واختلاف طلوعه
    en: Hay'at al-Falak wa-Ikhtilaf Tulu'ihi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-ilm-al-nujum
  name:
    ar: إثبات علم النجوم
    en: Ithbat Ilm al-Nujum
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqtiran-al-nahsayn-fi-burj-al-saratan
  name:
    ar: اقتران النحسين في برج السرطان
    en: Iqtiran al-Nahsayn fi Burj al-Saratan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-mawalid-al-saghir-abu-mashar-al-balkhi
  name:
    ar: كتاب المواليد الصغير لأبي معشر البلخي
    en: Kitab al-Mawalid al-Saghir li-Abi Ma'shar al-Balkhi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-manamat-min-al-nujum
  name:
    ar: تفسير المنامات من النجوم
    en: Tafsir al-Manamat min al-Nujum
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/251
      for:
        - name
        - author
    - work: tdv
      at: ebu-maser-el-belhi
      for:
        - name
        - author
  review:
    status: model-labelled
