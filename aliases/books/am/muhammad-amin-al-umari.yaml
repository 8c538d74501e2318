- id: manhal-al-awliya-wa-mashrab-al-asfiya
  name:
    ar: منهل الأولياء ومشرب الأصفياء من سادات الموصل الحدباء
    en: Manhal al-Awliya wa-Mashrab al-Asfiya min Sadat al-Mawsil al-Hadba
    translit: Manhal al-awliyāʼ wa-mashrab al-aṣfiyāʼ min sādāt al-Mawṣil al-ḥadbāʼ
  genres:
    - biography
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 9/294
      for:
        - author
  review:
    status: model-labelled

- id: zahrat-al-funun-wa-zahrat-al-uyun
  name:
    ar: زهرة الفنون وزهرة العيون
    en: Zahrat al-Funun wa-Zahrat al-Uyun
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: idah
      at: 1/620
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farida-al-umariyya-fi-al-hikam-al-arabiyya
  name:
    ar: الفريدة العمرية في الحكم العربية
    en: al-Farida al-Umariyya fi al-Hikam al-Arabiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: idah
      at: 2/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-wa-l-bayan-an-mashayikh-al-zaman
  name:
    ar: الكشف والبيان عن مشايخ الزمان
    en: al-Kashf wa-l-Bayan an Mashayikh al-Zaman
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - author
    - work: idah
      at: 2/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marati-al-ahdaq
  name:
    ar: مراتع الأحداق في تراجم من رق شعره وراق
    en: Marati al-Ahdaq fi Tarajim Man Raqqa Shi'ruhu wa-Raq
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: idah
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled
