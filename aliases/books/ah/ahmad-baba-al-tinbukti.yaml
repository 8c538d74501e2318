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
        - name
        - author
    - work: idah
      at: 1/364
      for:
        - name
        - author
    - work: tdv
      at: ahmed-baba-et-tinbukti
      for:
        - name
        - author
  review:
    status: model-labelled
