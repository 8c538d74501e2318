- id: al-shawqiyyat
  name:
    ar: الشوقيات
    en: al-Shawqiyyat
    translit: al-Shawqīyāt
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - ديوان أحمد شوقي
      - ديوان شوقي
    english-gloss:
      - The Collected Poems of Ahmad Shawqi
  ids:
    openiti: 1359AhmadShawqi.Shawqiyyat
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aswaq-al-dhahab
  name:
    ar: أسواق الذهب
    en: Aswaq al-Dhahab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8188
  ids:
    openiti: 1359AhmadShawqi.AswaqDhahab
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masra-kliyubatra
  name:
    ar: مصرع كليوباترا
    en: Masra Kliyubatra
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: duwal-al-arab-wa-uzama-al-islam
  name:
    ar: دول العرب وعظماء الإسلام
    en: Duwal al-Arab wa-Uzama al-Islam
    translit: Duwal al-ʻArab wa-ʻuẓamāʼ al-Islām
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.DuwalCarabWaCuzamaIslam
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
    - work: openiti
      at: 1359AhmadShawqi.DuwalCarabWaCuzamaIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amirat-al-andalus
  name:
    ar: أميرة الأندلس
    en: Amirat al-Andalus
    translit: Amīrat al-Andalus
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.AmiratAndalus
  sources:
    - work: kahhala
      at: 1/246
      for:
        - name
        - author
    - work: openiti
      at: 1359AhmadShawqi.AmiratAndalus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bakhila-li-ahmad-shawqi
  name:
    ar: البخيلة لأحمد شوقي
    en: al-Bakhila li-Ahmad Shawqi
    translit: al-Bakhīlah li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.Bakhila
  sources:
    - work: openiti
      at: 1359AhmadShawqi.Bakhila
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adhra-al-hind
  name:
    ar: عذراء الهند
    en: Adhra al-Hind
    translit: ʻAdhrāʼ al-Hind
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.CadhraHind
  sources:
    - work: openiti
      at: 1359AhmadShawqi.CadhraHind
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ali-bak-al-kabir-li-ahmad-shawqi
  name:
    ar: علي بك الكبير لأحمد شوقي
    en: Ali Bak al-Kabir li-Ahmad Shawqi
    translit: ʻAlī Bak al-Kabīr li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.CaliBakKabir
  sources:
    - work: openiti
      at: 1359AhmadShawqi.CaliBakKabir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: antara-li-ahmad-shawqi
  name:
    ar: عنترة لأحمد شوقي
    en: Antara li-Ahmad Shawqi
    translit: ʻAntarah li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.Cantara
  sources:
    - work: openiti
      at: 1359AhmadShawqi.Cantara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladiyas-li-ahmad-shawqi
  name:
    ar: لادياس لأحمد شوقي
    en: Ladiyas li-Ahmad Shawqi
    translit: Lādiyās li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.Ladiyas
  sources:
    - work: openiti
      at: 1359AhmadShawqi.Ladiyas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majnun-layla-li-ahmad-shawqi
  name:
    ar: مجنون ليلى لأحمد شوقي
    en: Majnun Layla li-Ahmad Shawqi
    translit: Majnūn Laylá li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.MajnunLayla
  sources:
    - work: openiti
      at: 1359AhmadShawqi.MajnunLayla
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qambiz-li-ahmad-shawqi
  name:
    ar: قمبيز لأحمد شوقي
    en: Qambiz li-Ahmad Shawqi
    translit: Qambīz li-Aḥmad Shawqī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.Qambiz
  sources:
    - work: openiti
      at: 1359AhmadShawqi.Qambiz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sitt-huda
  name:
    ar: الست هدى
    en: al-Sitt Huda
    translit: al-Sitt Hudá
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AhmadShawqi.SittHuda
  sources:
    - work: openiti
      at: 1359AhmadShawqi.SittHuda
      for:
        - name
        - author
  review:
    status: model-labelled
