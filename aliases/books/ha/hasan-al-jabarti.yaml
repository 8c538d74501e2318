- id: nuzhat-al-aynayn
  name:
    ar: نزهة العينين في زكاة المعدنين
    en: Nuzhat al-Aynayn fi Zakat al-Ma'dinayn
    translit: Nuzhat al-ʻaynayn fī zakāt al-maʻdinayn
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: idah
      at: 2/640
      for:
        - name
        - author
    - work: kahhala
      at: 3/193
      for:
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasamat-al-fayhiyya
  name:
    ar: النسمات الفيحية على الرسالة الفتحية
    en: al-Nasamat al-Fayhiyya ala al-Risala al-Fathiyya
    translit: al-Nasamāt al-fayḥīyah ʻalá al-Risālah al-fatḥīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - author
      says:
        name: النسمات الفتحية على الرسالة الفتحية
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-muriba
  name:
    ar: الأقوال المعربة عن أحوال الأشربة
    en: al-Aqwal al-Mu'riba an Ahwal al-Ashriba
    translit: al-Aqwāl al-muʻribah ʻan aḥwāl al-ashribah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-daqaiq-ala-daqaiq-al-haqaiq
  name:
    ar: حقائق الدقائق على دقائق الحقائق
    en: Haqa'iq al-Daqa'iq ala Daqa'iq al-Haqa'iq
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhsar-al-mukhtasarat-ala-rub-al-muqantarat
  name:
    ar: أخصر المختصرات على ربع المقنطرات
    en: Akhsar al-Mukhtasarat ala Rub al-Muqantarat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-isfar
  name:
    ar: إصلاح الإسفار عن وجوه بعض مخدرات الدر المختار
    en: Islah al-Isfar an Wujuh Ba'd Mukhaddarat al-Durr al-Mukhtar
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-amal-fi-kayfiyyat-al-istiqbal
  name:
    ar: بلوغ الآمال في كيفية الاستقبال
    en: Bulugh al-Amal fi Kayfiyyat al-Istiqbal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamarat-al-majniyya-min-abwab-al-fathiyya
  name:
    ar: الثمرات المجنية من أبواب الفتحية
    en: al-Thamarat al-Majniyya min Abwab al-Fathiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ishkal
  name:
    ar: رفع الإشكال بظهور العشر في العشر في غالب الأشكال
    en: Raf al-Ishkal bi-Zuhur al-Ashr fi al-Ashr fi Ghalib al-Ashkal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufsiha-fima-yataallaq-bi-l-astiha
  name:
    ar: المفصحة فيما يتعلق بالأسطحة
    en: al-Mufsiha fima Yata'allaq bi-l-Astiha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: hadiyya
      at: 1/300
      for:
        - author
  review:
    status: model-labelled
