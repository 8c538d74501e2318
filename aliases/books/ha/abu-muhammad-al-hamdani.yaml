- id: sifat-jazirat-al-arab
  name:
    ar: صفة جزيرة العرب
    en: Sifat Jazirat al-Arab
    translit: Ṣifat Jazīrat al-ʻArab
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - Geography of the Arabian Peninsula
      - Description of the Arabian Peninsula
  editions:
    - shamela: 12521
  ids:
    openiti: 0334IbnHaikHamdani.SifatJaziratCarab
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kahhala
      at: 3/204
      for:
        - author
    - work: zirikli
      at: ابن الحائك الهمداني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iklil-al-hamdani
  name:
    ar: الإكليل
    en: al-Iklil
  genres:
    - genealogy
    - history
  prominence: 2
  aliases:
    full-title:
      - الإكليل من أخبار اليمن وأنساب حمير
  editions:
    - shamela: 352
  ids:
    openiti: 0334IbnHaikHamdani.Iklil
  sources:
    - work: kahhala
      at: 3/204
      for:
        - name
        - author
    - work: zirikli
      at: ابن الحائك الهمداني
      for:
        - name
        - author
    - work: fihrist
      at: work_9630
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarair-al-hikma
  name:
    ar: سرائر الحكمة
    en: Sara'ir al-Hikma
    translit: Sarāʼir al-ḥikmah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/983
      for:
        - name
        - author
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: idah
      at: 2/9
      for:
        - name
        - author
    - work: zirikli
      at: ابن الحائك الهمداني
      for:
        - author
  review:
    status: model-labelled

- id: al-yasub-li-abi-muhammad-al-hamdani
  name:
    ar: اليعسوب لأبي محمد الهمداني
    en: al-Ya'sub li-Abi Muhammad al-Hamdani
    translit: al-Yaʻsūb li-Abī Muḥammad al-Hamdānī
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/2050
      for:
        - name
        - author
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasida-al-damigha-li-abi-muhammad-al-hamdani
  name:
    ar: القصيدة الدامغة لأبي محمد الهمداني
    en: al-Qasida al-Damigha li-Abi Muhammad al-Hamdani
    translit: al-Qaṣīdah al-dāmighah li-Abī Muḥammad al-Hamdānī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1338
      for:
        - name
        - author
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kahhala
      at: 3/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zij-al-hamdani
  name:
    ar: زيج الهمداني
    en: Zij al-Hamdani
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kashf
      at: 2/972
      for:
        - name
        - author
  review:
    status: model-labelled
