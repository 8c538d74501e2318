- id: fadail-al-amal-al-kandahlawi
  name:
    ar: فضائل أعمال
    en: Fada'il A'mal
    translit: Faḍāʼil-i aʻmāl
  language: ur
  genres:
    - piety
  prominence: 4
  aliases:
    popular-name:
      - Fazail-e-Amaal
      - تبليغي نصاب
    english-gloss:
      - Virtues of Deeds
      - The Merits of Good Deeds
  translations:
    - language: id
      title: Himpunan Fadhilah Amal
    - language: ur
      title: تبلیغی نصاب
  review:
    status: model-labelled

- id: awjaz-al-masalik
  name:
    ar: أوجز المسالك إلى موطأ مالك
    en: Awjaz al-Masalik
    translit: Awjaz al-masālik ilá Muwaṭṭaʼ Mālik
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - أوجز المسالك
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-abwab-wa-al-tarajim
  name:
    ar: الأبواب والتراجم لصحيح البخاري
    en: al-Abwab wa-l-Tarajim
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - الأبواب والتراجم
  editions:
    - shamela: 853
      editor: ولي الدين بن تقي الدين الندوي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1433/2012
      volumes: 6
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: khasail-i-nabavi
  name:
    ar: خصائل نبوي
    en: Khasa'il-i Nabavi
    translit: Khaṣāʼil-i Nabavī
  language: ur
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: tdv
      at: kandehlevi-muhammed-zekeriyya
      for:
        - name
        - author
  review:
    status: model-labelled
