- id: al-barq-al-lamu
  name:
    ar: البرق اللموع لكشف الحديث الموضوع
    en: al-Barq al-Lamu li-Kashf al-Hadith al-Mawdu
    translit: al-Barq al-lamūʻ li-kashf al-ḥadīth al-mawḍūʻ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/239
      for:
        - name
        - author
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: kahhala
      at: 11/237
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iktisab-fi-talkhis-kutub-al-ansab
  name:
    ar: الاكتساب في تلخيص كتب الأنساب
    en: al-Iktisab fi Talkhis Kutub al-Ansab
    translit: al-Iktisāb fī talkhīṣ kutub al-ansāb
  genres:
    - genealogy
  prominence: 2
  relations:
    abridgement-of:
      - al-ansab-al-samani
  sources:
    - work: kashf
      at: 1/141
      for:
        - name
        - author
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: kahhala
      at: 11/237
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-riyad
  name:
    ar: زهر الرياض في رد ما شنعه القاضي عياض
    en: Zahr al-Riyad fi Radd ma Shanna'ahu al-Qadi Iyad
    translit: Zahr al-riyāḍ fī radd mā shannaʻahu al-Qāḍī ʻIyāḍ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
    - work: fihrist
      at: work_2722
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-liwa-al-mulam
  name:
    ar: اللواء المعلم في شرح مواطن الصلاة على النبي
    en: al-Liwa al-Mu'lam fi Sharh Mawatin al-Salat ala al-Nabi
    translit: al-Liwāʼ al-muʻlam fī sharḥ mawāṭin al-ṣalāh ʻalá al-Nabī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1566
      for:
        - author
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-habaib-bi-l-nahy-an-salat-al-raghaib
  name:
    ar: تحفة الحبائب بالنهي عن صلاة الرغائب
    en: Tuhfat al-Haba'ib bi-l-Nahy an Salat al-Ragha'ib
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: kashf
      at: 1/365
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-nadir-fi-hal-al-khadir
  name:
    ar: الروض النضر في حال الخضر
    en: al-Rawd al-Nadir fi Hal al-Khadir
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: kashf
      at: 1/921
      for:
        - name
        - author
    - work: tdv
      at: ibnul-haydiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyya-qutb-al-din-al-khaydari
  name:
    ar: طبقات الشافعية لقطب الدين الخيضري
    en: Tabaqat al-Shafi'iyya li-Qutb al-Din al-Khaydari
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/237
      for:
        - name
        - author
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mubtaghi-fi-mana-qawl-al-rawda-yanbaghi
  name:
    ar: بغية المبتغي في معنى قول الروضة ينبغي
    en: Bughyat al-Mubtaghi fi Ma'na Qawl al-Rawda Yanbaghi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - author
    - work: kashf
      at: 1/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-tafasil-fi-ruwat-al-marasil
  name:
    ar: تحرير التفاصيل في رواة المراسيل
    en: Tahrir al-Tafasil fi Ruwat al-Marasil
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: idah
      at: 1/231
      for:
        - name
        - author
  review:
    status: model-labelled
