- id: sharh-qawaid-al-irab
  name:
    ar: شرح قواعد الإعراب
    en: Sharh Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 19236
      editor: إسماعيل إسماعيل مروة
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1416/1995
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  sources:
    - work: shamela
      at: "19236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ikhlasiyya-fi-tafsir-surat-al-ikhlas
  name:
    ar: الإخلاصية في تفسير سورة الإخلاص
    en: al-Ikhlasiyya fi Tafsir Surat al-Ikhlas
    translit: al-Ikhlāṣīyah fī tafsīr Sūrat al-Ikhlāṣ
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/238
      for:
        - name
        - author
    - work: tdv
      at: seyhzade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-miftah-al-ulum-li-al-qujawi
  name:
    ar: شرح مفتاح العلوم للقوجوي
    en: Sharh Miftah al-Ulum li-l-Qujawi
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - miftah-al-ulum
  sources:
    - work: hadiyya
      at: 2/238
      for:
        - name
        - author
    - work: kahhala
      at: 12/32
      for:
        - name
        - author
    - work: tdv
      at: seyhzade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-tafsir-al-baydawi-li-al-qujawi
  name:
    ar: حاشية على تفسير البيضاوي للقوجوي
    en: Hashiya ala Tafsir al-Baydawi li-l-Qujawi
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-baydawi
  ids:
    openiti: 0950MuhyiDinShaykhZada.HashiyaCalaTafsirBaydawi
  sources:
    - work: kahhala
      at: 12/32
      for:
        - name
        - author
    - work: openiti
      at: 0950MuhyiDinShaykhZada.HashiyaCalaTafsirBaydawi
      for:
        - name
        - author
  review:
    status: model-labelled
