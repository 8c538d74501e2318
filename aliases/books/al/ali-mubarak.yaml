- id: al-khitat-al-tawfiqiyya-al-jadida
  name:
    ar: الخطط التوفيقية الجديدة
    en: al-Khitat al-Tawfiqiyya al-Jadida
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - الخطط التوفيقية
  editions:
    - shamela: 1468
  sources:
    - work: hadiyya
      at: 1/778
      for:
        - author
    - work: kahhala
      at: 7/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhbat-al-fikr
  name:
    ar: نخبة الفكر في تدبير نيل مصر
    en: Nukhbat al-Fikr fi Tadbir Nil Misr
    translit: Nukhbat al-fikr fī tadbīr Nīl Miṣr
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/778
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-muhandisin-wa-tabsirat-al-raghibin
  name:
    ar: تذكرة المهندسين وتبصرة الراغبين
    en: Tadhkirat al-Muhandisin wa-Tabsirat al-Raghibin
    translit: Tadhkirat al-muhandisīn wa-tabṣirat al-rāghibīn
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/778
      for:
        - author
    - work: idah
      at: 1/277
      for:
        - author
    - work: kahhala
      at: 7/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mizan-fi-al-aqyisa-wa-al-makayil-wa-al-awzan
  name:
    ar: الميزان في الأقيسة والمكاييل والأوزان
    en: al-Mizan fi al-Aqyisa wa-l-Makayil wa-l-Awzan
    translit: al-Mīzān fī al-aqyisah wa-al-makāyīl wa-al-awzān
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/778
      for:
        - author
    - work: idah
      at: 2/613
      for:
        - name
        - author
    - work: kahhala
      at: 7/173
      for:
        - name
        - author
  review:
    status: model-labelled
