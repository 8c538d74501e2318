- id: al-badi-ibn-al-mutazz
  name:
    ar: البديع
    en: al-Badi
    translit: al-Badīʻ
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - البديع في البديع
    english-gloss:
      - The Book of the New Style
  editions:
    - shamela: 11661
      publisher: دار الجيل
      year: 1410/1990
  ids:
    openiti: 0296IbnMuctazz.Badic
  sources:
    - work: kahhala
      at: 6/154
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "130"
      for:
        - name
        - author
    - work: zirikli
      at: ابن المعتز
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shuara-ibn-al-mutazz
  name:
    ar: طبقات الشعراء
    en: Tabaqat al-Shu'ara
    translit: Ṭabaqāt al-shuʻarāʼ
  genres:
    - literature
    - biography
  prominence: 3
  editions:
    - shamela: 7867
      editor: عبد الستار أحمد فراج
      publisher: دار المعارف
      place: القاهرة
  ids:
    openiti: 0296IbnMuctazz.TabaqatShucara
  sources:
    - work: hadiyya
      at: 1/443
      for:
        - name
        - author
    - work: kahhala
      at: 6/154
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "130"
      for:
        - name
        - author
    - work: zirikli
      at: ابن المعتز
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-al-mutazz
  name:
    ar: ديوان ابن المعتز
    en: Diwan Ibn al-Mu'tazz
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 6/154
      for:
        - author
  review:
    status: model-labelled

- id: fusul-al-tamathil
  name:
    ar: فصول التماثيل في تباشير السرور
    en: Fusul al-Tamathil fi Tabashir al-Surur
    translit: Fuṣūl al-tamāthīl fī tabāshīr al-surūr
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/443
      for:
        - name
        - author
    - work: idah
      at: 2/193
      for:
        - name
        - author
    - work: zirikli
      at: ابن المعتز
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mutez
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashar-al-muluk
  name:
    ar: أشعار الملوك
    en: Ash'ar al-Muluk
    translit: Ashʻār al-mulūk
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 1/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/443
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mutez
      for:
        - name
        - author
  review:
    status: model-labelled
