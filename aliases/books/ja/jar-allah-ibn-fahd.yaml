- id: nayl-al-muna
  name:
    ar: نيل المنى بذيل بلوغ القرى لتكملة إتحاف الورى
    en: Nayl al-Muna
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30010
  relations:
    continuation-of:
      - bulugh-al-qira
  review:
    status: model-labelled

- id: bulugh-al-arab-bi-marifat-ayy-al-anbiya-min-al-arab
  name:
    ar: بلوغ الأرب بمعرفة أي الأنبياء من العرب
    en: Bulugh al-Arab bi-Ma'rifat Ayy al-Anbiya min al-Arab
    translit: Bulūgh al-arab bi-maʻrifat ayy al-anbiyāʼ min al-ʻArab
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/253
      for:
        - author
      says:
        name: بلوغ الأرب بمعرفة الأنبياء من العرب
    - work: hadiyya
      at: 2/241
      for:
        - author
      says:
        name: بلوغ الإرب بمعرفة الأنبياء من العرب
    - work: kahhala
      at: 10/175
      for:
        - author
      says:
        name: بلوغ الإرب بمعرفة الأنبياء من العرب
    - work: tdv
      at: ibn-fehd-muhibbuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_2485
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-latifa-fi-anba-al-masjid-al-haram-wa-al-kaba-al-sharifa
  name:
    ar: التحفة اللطيفة في أنباء المسجد الحرام والكعبة الشريفة
    en: al-Tuhfa al-Latifa fi Anba al-Masjid al-Haram wa-l-Ka'ba al-Sharifa
    translit: al-Tuḥfah al-laṭīfah fī anbāʼ al-Masjid al-Ḥarām wa-al-Kaʻbah al-sharīfah
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/373
      for:
        - name
        - author
    - work: hadiyya
      at: 2/241
      for:
        - author
      says:
        name: التحفة اللطيفة في بناء المسجد الحرام الكعبة الشريفة
    - work: kahhala
      at: 3/107
      for:
        - author
      says:
        name: التحفة اللطيفة في بناء المسجد الحرام والكعبة الشريفة
  review:
    status: model-labelled

- id: manhal-al-zarafa
  name:
    ar: منهل الظرافة بذيل مورد اللطافة
    en: Manhal al-Zarafa bi-Dhayl Mawrid al-Latafa
    translit: Manhal al-ẓarāfah bi-dhayl Mawrid al-laṭāfah
  genres:
    - history
  prominence: 1
  relations:
    continuation-of:
      - mawrid-al-latafa
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: idah
      at: 2/594
      for:
        - name
        - author
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-muhibbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-lataif
  name:
    ar: تحفة اللطائف في فضائل ابن عباس ووج والطائف
    en: Tuhfat al-Lata'if fi Fada'il Ibn Abbas wa-Wajj wa-l-Ta'if
    translit: Tuḥfat al-laṭāʼif fī faḍāʼil Ibn ʻAbbās wa-Wajj wa-al-Ṭāʼif
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/372
      for:
        - name
        - author
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-zaman
  name:
    ar: بهجة الزمان بعمارة الحرمين لملوك آل عثمان
    en: Bahjat al-Zaman bi-Imarat al-Haramayn li-Muluk Al Uthman
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: idah
      at: 1/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-raja
  name:
    ar: تحقيق الرجا لعلو المقر المحبي ابن أجا
    en: Tahqiq al-Raja li-Uluww al-Maqarr al-Muhibbi Ibn Aja
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - name
        - author
    - work: kashf
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-safa-fi-tarajim-bani-al-wafa
  name:
    ar: تحقيق الصفا في تراجم بني الوفا
    en: Tahqiq al-Safa fi Tarajim Bani al-Wafa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/241
      for:
        - author
      says:
        name: تحقيق الصفا في تراجم نبي الوفا
    - work: kashf
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayrat-al-hisan-fi-tarjamat-al-sultan-sulayman
  name:
    ar: الخيرات الحسان في ترجمة السلطان سليمان
    en: al-Khayrat al-Hisan fi Tarjamat al-Sultan Sulayman
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: idah
      at: 1/440
      for:
        - name
        - author
  review:
    status: model-labelled
