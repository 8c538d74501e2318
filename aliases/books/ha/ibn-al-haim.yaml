- id: al-tibyan-fi-tafsir-gharib-al-quran
  name:
    ar: التبيان في تفسير غريب القرآن
    en: al-Tibyan fi Tafsir Gharib al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 23598
      editor: ضاحي عبد الباقي محمد
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1423
  ids:
    openiti: 0815IbnMuhammadShihabDinIbnHaim.TibyanFiTafsirGharib
  sources:
    - work: idah
      at: 1/223
      for:
        - name
        - author
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-al-hisab
  name:
    ar: اللمع في الحساب
    en: al-Luma fi al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshidat-al-talib
  name:
    ar: مرشدة الطالب إلى أسنى المطالب
    en: Murshidat al-Talib ila Asna al-Matalib
    translit: Murshidat al-ṭālib ilá asná al-maṭālib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1655
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-muhimma
  name:
    ar: الفصول المهمة في مواريث الأمة
    en: al-Fusul al-Muhimma fi Mawarith al-Umma
    translit: al-Fuṣūl al-muhimmah fī mawārīth al-ummah
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul
  name:
    ar: غاية السول في الإقرار بالدين المجهول
    en: Ghayat al-Sul fi al-Iqrar bi-l-Dayn al-Majhul
    translit: Ghāyat al-sūl fī al-iqrār bi-al-dayn al-majhūl
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 2/139
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nuzzar
  name:
    ar: نزهة النظار في صناعة الغبار
    en: Nuzhat al-Nuzzar fi Sina'at al-Ghubar
    translit: Nuzhat al-nuẓẓār fī ṣināʻat al-ghubār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/121
      for:
        - name
        - author
    - work: idah
      at: 2/643
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-malam-an-al-qail-bi-istihbab-al-qiyam
  name:
    ar: رفع الملام عن القائل باستحباب القيام
    en: Raf al-Malam an al-Qa'il bi-Istihbab al-Qiyam
    translit: Rafʻ al-malām ʻan al-qāʼil bi-istiḥbāb al-qiyām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/580
      for:
        - author
  review:
    status: model-labelled

- id: al-musri-fi-sharh-al-muqni
  name:
    ar: المسرع في شرح المقنع
    en: al-Musri fi Sharh al-Muqni
    translit: al-Musriʻ fī sharḥ al-Muqniʻ
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-muqni-fi-al-jabr-wa-l-muqabala
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mumti-fi-sharh-al-muqni-li-ibn-al-haim
  name:
    ar: الممتع في شرح المقنع لابن الهائم
    en: al-Mumti fi Sharh al-Muqni li-Ibn al-Ha'im
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-muqni-fi-al-jabr-wa-l-muqabala
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibraz-al-khafaya
  name:
    ar: إبراز الخفايا في فن الوصايا
    en: Ibraz al-Khafaya fi Fann al-Wasaya
    translit: Ibrāz al-khafāyā fī fann al-waṣāyā
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/10
      for:
        - name
        - author
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-al-jabr-wa-l-muqabala
  name:
    ar: المقنع في الجبر والمقابلة
    en: al-Muqni fi al-Jabr wa-l-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-qawaid-al-alaiyya-wa-tamhid-al-masalik-al-fiqhiyya
  name:
    ar: تحرير القواعد العلائية وتمهيد المسالك الفقهية
    en: Tahrir al-Qawa'id al-Ala'iyya wa-Tamhid al-Masalik al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ujala-fi-istihqaq-al-fuqaha-ayyam-al-batala
  name:
    ar: العجالة في استحقاق الفقهاء أيام البطالة
    en: al-Ujala fi Istihqaq al-Fuqaha Ayyam al-Batala
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: kashf
      at: 2/1125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-qudsiyya-fi-al-faraid
  name:
    ar: التحفة القدسية في الفرائض
    en: al-Tuhfa al-Qudsiyya fi al-Fara'id
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - author
      says:
        name: التحفة القدسية منظومة في الفرائض
  review:
    status: model-labelled

- id: al-bahr-al-ajjaj-fi-sharh-al-minhaj
  name:
    ar: البحر العجاج في شرح المنهاج
    en: al-Bahr al-Ajjaj fi Sharh al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/165
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-manqul-wa-l-maqul
  name:
    ar: تحقيق المنقول والمعقول في نفي الحكم الشرعي عن الأفعال قبل بعثة الرسول
    en: Tahqiq al-Manqul wa-l-Ma'qul fi Nafy al-Hukm al-Shar'i an al-Af'al qabla Ba'that al-Rasul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: targhib-al-raid-fi-ilm-al-faraid
  name:
    ar: ترغيب الرائض في علم الفرائض
    en: Targhib al-Ra'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-li-dalalat-najasat-al-khinzir
  name:
    ar: التحرير لدلالة نجاسة الخنزير
    en: al-Tahrir li-Dalalat Najasat al-Khinzir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mughrib-fi-istihbab-al-rakatayn-qabla-al-maghrib
  name:
    ar: المغرب في استحباب الركعتين قبل المغرب
    en: al-Mughrib fi Istihbab al-Rak'atayn qabla al-Maghrib
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: idah
      at: 2/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nufus-fi-bayan-hukm-al-taamul-bi-l-fulus
  name:
    ar: نزهة النفوس في بيان حكم التعامل بالفلوس
    en: Nuzhat al-Nufus fi Bayan Hukm al-Ta'amul bi-l-Fulus
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/121
      for:
        - name
        - author
    - work: idah
      at: 2/643
      for:
        - name
        - author
  review:
    status: model-labelled
