- id: safinat-al-awliya
  name:
    ar: سفينة الأولياء
    en: Safinat al-Awliya
  language: fa
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 2/17
      for:
        - name
        - author
    - work: fihrist
      at: work_7016
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-li-dara-shikuh
  name:
    ar: مجمع البحرين
    en: Majma al-Bahrayn
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Mingling of the Two Oceans
  review:
    status: model-labelled

- id: sirr-i-akbar
  name:
    ar: سر أكبر
    en: Sirr-i Akbar
    translit: Sirr-i akbar
  role: translator
  language: fa
  genres:
    - sufism
  prominence: 2
  note: A Persian translation of the Upanishads.
  sources:
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: idah
      at: 2/10
      for:
        - name
        - author
    - work: kahhala
      at: 9/294
      for:
        - name
        - author
    - work: tdv
      at: dara-sukuh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasanat-al-arifin
  name:
    ar: حسنات العارفين
    en: Hasanat al-Arifin
    translit: Ḥasanāt al-ʻārifīn
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/288
      for:
        - name
        - author
    - work: idah
      at: 1/402
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 9/294
      for:
        - name
        - author
    - work: tdv
      at: dara-sukuh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-dara-shikuh
  name:
    ar: ديوان دارا شكوه
    en: Diwan Dara Shikuh
    translit: Dīwān Dārā Shikūh
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20383
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
