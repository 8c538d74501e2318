- id: al-tawasin
  name:
    ar: الطواسين
    en: al-Tawasin
    translit: al-Ṭawāsīn
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Tawasin of Mansur al-Hallaj
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-hallaj
  name:
    ar: ديوان الحلاج
    en: Diwan al-Hallaj
    translit: Dīwān al-Ḥallāj
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-title:
      - "Hallaj: Poems of a Sufi Martyr"
  review:
    status: model-labelled

- id: haml-al-nur-wa-l-hayat-wa-l-arwah
  name:
    ar: حمل النور والحياة والأرواح
    en: Haml al-Nur wa-l-Hayat wa-l-Arwah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-wa-l-bayan
  name:
    ar: خلق الإنسان والبيان
    en: Khalq al-Insan wa-l-Bayan
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siyasa-wa-l-khulafa-wa-l-umara
  name:
    ar: السياسة والخلفاء والأمراء
    en: al-Siyasa wa-l-Khulafa wa-l-Umara
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-ahruf-al-muhdatha-wa-l-azaliyya-wa-l-asma-al-kulliyya
  name:
    ar: كتاب الأحرف المحدثة والأزلية والأسماء الكلية
    en: Kitab al-Ahruf al-Muhdatha wa-l-Azaliyya wa-l-Asma al-Kulliyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-zill-al-mamdud-wa-l-ma-al-maskub-wa-l-hayat-al-baqiya
  name:
    ar: كتاب الظل الممدود والماء المسكوب والحياة الباقية
    en: Kitab al-Zill al-Mamdud wa-l-Ma al-Maskub wa-l-Hayat al-Baqiya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
  review:
    status: model-labelled
