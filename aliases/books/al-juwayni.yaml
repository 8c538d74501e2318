- id: al-waraqat
  name:
    ar: الورقات
    en: al-Waraqat
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - الورقات في أصول الفقه
    popular-name:
      - متن الورقات
  editions:
    - shamela: 6297
  review:
    status: model-labelled

- id: al-burhan-fi-usul-al-fiqh
  name:
    ar: البرهان في أصول الفقه
    en: al-Burhan fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - البرهان
  editions:
    - shamela: 7439
  review:
    status: model-labelled

- id: nihayat-al-matlab
  name:
    ar: نهاية المطلب في دراية المذهب
    en: Nihayat al-Matlab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية المطلب
  editions:
    - shamela: 9851
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  review:
    status: model-labelled

- id: ghiyath-al-umam
  name:
    ar: غياث الأمم في التياث الظلم
    en: Ghiyath al-Umam
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - غياث الأمم
    popular-name:
      - الغياثي
  editions:
    - shamela: 8323
  review:
    status: model-labelled

- id: al-talkhis-fi-usul-al-fiqh
  name:
    ar: التلخيص في أصول الفقه
    en: al-Talkhis fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6323
  relations:
    abridgement-of:
      - al-taqrib-wa-al-irshad
  review:
    status: model-labelled

- id: luma-al-adilla-al-juwayni
  name:
    ar: لمع الأدلة في قواعد عقائد أهل السنة والجماعة
    en: Luma al-Adilla
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - لمع الأدلة
  editions:
    - shamela: 6398
  review:
    status: model-labelled

- id: al-irshad-al-juwayni
  name:
    ar: الإرشاد إلى قواطع الأدلة في أصول الاعتقاد
    en: al-Irshad ila Qawati al-Adilla
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الإرشاد
      - الإرشاد إلى قواطع الأدلة
    english-title:
      - A Guide to Conclusive Proofs for the Principles of Belief
  review:
    status: model-labelled
