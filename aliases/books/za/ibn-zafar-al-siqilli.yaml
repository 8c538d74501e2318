- id: sulwan-al-muta
  name:
    ar: سلوان المطاع في عدوان الأتباع
    en: Sulwan al-Muta
  genres:
    - governance
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
    - work: fihrist
      at: work_288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anba-nujaba-al-abna
  name:
    ar: أنباء نجباء الأبناء
    en: Anba Nujaba al-Abna
    translit: Anbāʼ nujabāʼ al-abnāʼ
  genres:
    - literature
    - biography
  prominence: 2
  ids:
    openiti: 0565IbnZafar.AnbaNujabaAbna
  sources:
    - work: kashf
      at: 1/171
      for:
        - name
        - author
    - work: hadiyya
      at: 2/96
      for:
        - author
      says:
        name: أنباء نجباء الانباء
    - work: tdv
      at: ibn-zafer
      for:
        - name
        - author
    - work: openiti
      at: 0565IbnZafar.AnbaNujabaAbna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yanbu-al-hayat-fi-tafsir-al-quran
  name:
    ar: ينبوع الحياة في تفسير القرآن
    en: Yanbu al-Hayat fi Tafsir al-Qur'an
    translit: Yanbūʻ al-ḥayāh fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/2052
      for:
        - name
        - author
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khayr-al-bishar
  name:
    ar: خير البشر بخير البشر
    en: Khayr al-Bishar bi-Khayr al-Bashar
    translit: Khayr al-bishar bi-khayr al-bashar
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/96
      for:
        - author
    - work: tdv
      at: ibn-zafer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-wa-al-bayan
  name:
    ar: القواعد والبيان
    en: al-Qawa'id wa-l-Bayan
    translit: al-Qawāʻid wa-al-bayān
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
    - work: idah
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-nubuwwa-ibn-zafar-al-siqilli
  name:
    ar: أعلام النبوة لابن ظفر الصقلي
    en: A'lam al-Nubuwwa li-Ibn Zafar al-Siqilli
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
    - work: kashf
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishtirak-al-lughawi-wa-l-istinbat-al-manawi
  name:
    ar: الاشتراك اللغوي والاستنباط المعنوي
    en: al-Ishtirak al-Lughawi wa-l-Istinbat al-Ma'nawi
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
    - work: kashf
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asalib-al-ghaya-fi-ahkam-aya
  name:
    ar: أساليب الغاية في أحكام آية
    en: Asalib al-Ghaya fi Ahkam Aya
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
    - work: idah
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled
