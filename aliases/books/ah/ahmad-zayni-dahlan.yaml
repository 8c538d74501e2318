- id: mukhtasar-jiddan
  name:
    ar: شرح مختصر جدا على متن الآجرومية
    en: Sharh Mukhtasar Jiddan ala Matn al-Ajurrumiyya
    translit: Sharḥ mukhtaṣar jiddan ʻalá matn al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - مختصر جدا
      - شرح مختصر جدا
    popular-name:
      - شرح دحلان على الآجرومية
  relations:
    commentary-on:
      - al-ajurrumiyya
  ids:
    openiti: 1304Dahlan.SharhAjrumiyya
  review:
    status: model-labelled

- id: kayfiyyat-al-munazara-maa-al-shia
  name:
    ar: كيفية المناظرة مع الشيعة والرد عليهم
    en: Kayfiyyat al-Munazara ma'a al-Shi'a
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36527
      publisher: مطبعة السعادة
      year: 1323
  review:
    status: model-labelled

- id: tarikh-al-duwal-al-islamiyya
  name:
    ar: تاريخ الدول الإسلامية بالجداول المرضية
    en: Tarikh al-Duwal al-Islamiyya bi-l-Jadawil al-Mardiyya
    translit: Tārīkh al-duwal al-Islāmīyah bi-al-jadāwil al-marḍīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 1/214
      for:
        - name
        - author
    - work: kahhala
      at: 1/229
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-jawad-al-mannan
  name:
    ar: فتح الجواد المنان
    en: Fath al-Jawad al-Mannan
    translit: Fatḥ al-Jawād al-Mannān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-fadail-al-khulafa
  name:
    ar: الفتح المبين في فضائل الخلفاء الراشدين وأهل البيت الطاهرين
    en: al-Fath al-Mubin fi Fada'il al-Khulafa al-Rashidin wa-Ahl al-Bayt al-Tahirin
    translit: al-Fatḥ al-mubīn fī faḍāʼil al-khulafāʼ al-rāshidīn wa-Ahl al-Bayt al-ṭāhirīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/172
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-matalib-fi-najat-abi-talib
  name:
    ar: أسنى المطالب في نجاة أبي طالب
    en: Asna al-Matalib fi Najat Abi Talib
    translit: Asná al-maṭālib fī najāt Abī Ṭālib
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-azhar-al-zayniyya
  name:
    ar: الأزهار الزينية في شرح متن الألفية
    en: al-Azhar al-Zayniyya fi Sharh Matn al-Alfiyya
    translit: al-Azhār al-Zaynīyah fī sharḥ matn al-Alfīyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: kahhala
      at: 1/229
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghafilin-mukhtasar-minhaj-al-abidin
  name:
    ar: تنبيه الغافلين مختصر منهاج العابدين
    en: Tanbih al-Ghafilin Mukhtasar Minhaj al-Abidin
    translit: Tanbīh al-ghāfilīn mukhtaṣar Minhāj al-ʻābidīn
  genres:
    - sufism
  prominence: 2
  relations:
    abridgement-of:
      - minhaj-al-abidin
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-saniyya-fi-al-radd-ala-al-wahhabiyya
  name:
    ar: الدرر السنية في الرد على الوهابية
    en: al-Durar al-Saniyya fi al-Radd ala al-Wahhabiyya
    translit: al-Durar al-sanīyah fī al-radd ʻalá al-Wahhābīyah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1304Dahlan.DurarSaniyya
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
    - work: openiti
      at: 1304Dahlan.DurarSaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-wa-al-athar-al-muhammadiyya
  name:
    ar: السيرة النبوية والآثار المحمدية
    en: al-Sira al-Nabawiyya wa-l-Athar al-Muhammadiyya
    translit: al-Sīrah al-nabawīyah wa-al-āthār al-Muḥammadīyah
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhal-al-atshan
  name:
    ar: منهل العطشان على فتح الرحمن
    en: Manhal al-Atshan ala Fath al-Rahman
    translit: Manhal al-ʻaṭshān ʻalá Fatḥ al-Raḥmān
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/594
      for:
        - name
        - author
    - work: kahhala
      at: 1/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-kalam-fi-bayan-umara-al-balad-al-haram
  name:
    ar: خلاصة الكلام في بيان أمراء البلد الحرام
    en: Khulasat al-Kalam fi Bayan Umara al-Balad al-Haram
    translit: Khulāṣat al-kalām fī bayān umarāʼ al-Balad al-Ḥarām
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 1/436
      for:
        - name
        - author
    - work: tdv
      at: dahlan-ahmed-b-zeyni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasr-fi-ahkam-salat-al-asr
  name:
    ar: النصر في أحكام صلاة العصر
    en: al-Nasr fi Ahkam Salat al-Asr
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/650
      for:
        - name
        - author
  review:
    status: model-labelled
