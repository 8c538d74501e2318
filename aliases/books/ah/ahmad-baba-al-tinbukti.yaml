- id: nayl-al-ibtihaj
  name:
    ar: نيل الابتهاج بتطريز الديباج
    en: Nayl al-Ibtihaj
    translit: Nayl al-ibtihāj bi-taṭrīz al-Dībāj
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - نيل الابتهاج
  editions:
    - shamela: 14197
      editor: عبد الحميد عبد الله الهرامة
      publisher: دار الكاتب
      place: طرابلس
      year: 2000 CE
  relations:
    continuation-of:
      - al-dibaj-al-mudhhab
  ids:
    openiti: 1036AhmadBaba.NaylIbtihaj
  sources:
    - work: hadiyya
      at: 2/260
      says:
        author: محمد بن محمود بغيع التنبكتي
  review:
    status: model-labelled

- id: miraj-al-suud
  name:
    ar: معراج الصعود
    en: Mi'raj al-Su'ud
  genres:
    - fatwas
  prominence: 2
  aliases:
    full-title:
      - معراج الصعود إلى نيل حكم مجلب السود
    english-title:
      - Ahmad Baba's Replies on Slavery
  review:
    status: model-labelled

- id: kifayat-al-muhtaj-li-marifat-man-laysa-fi-al-dibaj
  name:
    ar: كفاية المحتاج لمعرفة من ليس في الديباج
    en: Kifayat al-Muhtaj li-Ma'rifat Man Laysa fi al-Dibaj
  role: abridger
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - nayl-al-ibtihaj
  sources:
    - work: hadiyya
      at: 1/156
      for:
        - name
        - author
    - work: kahhala
      at: 1/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jalb-al-nima-wa-daf-al-niqma
  name:
    ar: جلب النعمة ودفع النقمة بمجانبة الولاة الظلمة
    en: Jalb al-Ni'ma wa-Daf al-Niqma bi-Mujanabat al-Wulat al-Zalama
    translit: Jalb al-niʻmah wa-dafʻ al-niqmah bi-mujānabat al-wulāh al-ẓalamah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - author
      says:
        name: جلب النعمة ودفع النقمة بمجانبة الظلمة أولي الظلمة
    - work: idah
      at: 1/364
      for:
        - author
      says:
        name: جلب النعمة ودفع النقمة بمجانبة الظلمة اولى الظلمة
    - work: tdv
      at: ahmed-baba-et-tinbukti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-nikah-ala-mukhtasar-al-wishah
  name:
    ar: فوائد النكاح على مختصر الوشاح
    en: Fawa'id al-Nikah ala Mukhtasar al-Wishah
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/156
      for:
        - name
        - author
    - work: idah
      at: 2/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-mustajada
  name:
    ar: النكت المستجادة في مساواة الفاعل للمبتدأ في شرط الإفادة
    en: al-Nukat al-Mustajada fi Musawat al-Fa'il li-l-Mubtada fi Shart al-Ifada
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/145
      for:
        - name
        - author
    - work: idah
      at: 2/677
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matlab-wa-l-marab-fi-azam-asma-al-rabb
  name:
    ar: المطلب والمأرب في أعظم أسماء الرب
    en: al-Matlab wa-l-Ma'rab fi A'zam Asma al-Rabb
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/156
      for:
        - name
        - author
    - work: idah
      at: 2/499
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-amal-fi-tafdil-al-niyya-ala-al-amal
  name:
    ar: نيل الأمل في تفضيل النية على العمل
    en: Nayl al-Amal fi Tafdil al-Niyya ala al-Amal
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/156
      for:
        - author
    - work: idah
      at: 2/697
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minan-al-rabb-al-jalil
  name:
    ar: منن الرب الجليل
    en: Minan al-Rabb al-Jalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: kahhala
      at: 1/145
      for:
        - name
        - author
  review:
    status: model-labelled
