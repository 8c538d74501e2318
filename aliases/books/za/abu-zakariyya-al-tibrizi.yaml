- id: sharh-al-qasaid-al-ashr
  name:
    ar: شرح القصائد العشر
    en: Sharh al-Qasa'id al-Ashr
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح المعلقات العشر
  editions:
    - shamela: 37488
      publisher: إدارة الطباعة المنيرية
      year: 1352
      volumes: 1
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0502IbnCaliTabriziShaybani.SharhQasaid
  sources:
    - work: hadiyya
      at: 2/519
      for:
        - author
  review:
    status: model-labelled

- id: sharh-diwan-al-hamasa-al-tibrizi
  name:
    ar: شرح ديوان الحماسة
    en: Sharh Diwan al-Hamasa
  genres:
    - poetry
    - literature
  prominence: 2
  editions:
    - shamela: 6907
      publisher: دار القلم
      place: بيروت
  relations:
    commentary-on:
      - diwan-al-hamasa
  ids:
    openiti: 0502IbnCaliTabriziShaybani.DiwanHamasa
  sources:
    - work: kahhala
      at: 13/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-islah-al-mantiq
  name:
    ar: تهذيب إصلاح المنطق
    en: Tahdhib Islah al-Mantiq
    translit: Tahdhīb Iṣlāḥ al-manṭiq
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: kahhala
      at: 13/214
      for:
        - name
        - author
    - work: tdv
      at: tebrizi-hatib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-al-arud-wa-al-qawafi-li-abi-zakariyya-al-tibrizi
  name:
    ar: الكافي في العروض والقوافي لأبي زكريا التبريزي
    en: al-Kafi fi al-Arud wa-l-Qawafi li-Abi Zakariyya al-Tibrizi
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1377
      for:
        - author
      says:
        name: الكافي في علمي العروض والقوافي
    - work: hadiyya
      at: 2/519
      for:
        - author
      says:
        name: الكافي في علمي العروض والقوافي
    - work: kahhala
      at: 13/214
      for:
        - author
      says:
        name: الكافي في علمي العروض والقوافي
  review:
    status: model-labelled

- id: sharh-saqt-al-zand-li-abi-zakariyya-al-tibrizi
  name:
    ar: شرح سقط الزند لأبي زكريا التبريزي
    en: Sharh Saqt al-Zand li-Abi Zakariyya al-Tibrizi
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - saqt-al-zand
  sources:
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: kahhala
      at: 13/214
      for:
        - name
        - author
    - work: tdv
      at: tebrizi-hatib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulakhkhas-fi-irab-al-quran
  name:
    ar: الملخص في إعراب القرآن
    en: al-Mulakhkhas fi I'rab al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/214
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: tdv
      at: tebrizi-hatib
      for:
        - name
        - author
  review:
    status: model-labelled
