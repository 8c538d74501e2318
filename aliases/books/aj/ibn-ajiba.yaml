- id: al-bahr-al-madid
  name:
    ar: البحر المديد في تفسير القرآن المجيد
    en: al-Bahr al-Madid
    translit: al-Baḥr al-madīd fī tafsīr al-Qurʼān al-majīd
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    short-title:
      - البحر المديد
    popular-name:
      - تفسير ابن عجيبة
    english-title:
      - The Immense Ocean
  editions:
    - shamela: 10273
      editor: أحمد عبد الله القرشي رسلان
      publisher: حسن عباس زكي
      place: القاهرة
      year: 1419
  ids:
    openiti: 1224IbnCajiba.BahrMadid
  sources:
    - work: kahhala
      at: 2/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaz-al-himam
  name:
    ar: إيقاظ الهمم في شرح الحكم
    en: Iqaz al-Himam
    translit: Īqāẓ al-himam fī sharḥ al-Ḥikam
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - إيقاظ الهمم
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: kahhala
      at: 2/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-ilahiyya-fi-sharh-al-mabahith-al-asliyya
  name:
    ar: الفتوحات الإلهية في شرح المباحث الأصلية
    en: al-Futuhat al-Ilahiyya fi Sharh al-Mabahith al-Asliyya
    translit: al-Futūḥāt al-ilāhīyah fī sharḥ al-Mabāḥith al-aṣlīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 2/163
      for:
        - name
        - author
    - work: tdv
      at: ibn-acibe
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fahrasa-li-ibn-ajiba
  name:
    ar: الفهرسة لابن عجيبة
    en: al-Fahrasa li-Ibn Ajiba
    translit: al-Fahrasah li-Ibn ʻAjībah
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-acibe
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-bustan-fi-tabaqat-al-ayan
  name:
    ar: أزهار البستان في طبقات الأعيان
    en: Azhar al-Bustan fi Tabaqat al-A'yan
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/163
      for:
        - name
        - author
  review:
    status: model-labelled
