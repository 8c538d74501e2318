- id: nihayat-al-idrak
  name:
    ar: نهاية الإدراك في دراية الأفلاك
    en: Nihayat al-Idrak
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    short-title:
      - نهاية الإدراك
  sources:
    - work: kashf
      at: 2/1985
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-taj
  name:
    ar: درة التاج
    en: Durrat al-Taj
  language: fa
  genres:
    - philosophy
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 1/738
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: fihrist
      at: work_11053
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-shahiyya
  name:
    ar: التحفة الشاهية
    en: al-Tuhfa al-Shahiyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/367
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/20
      for:
        - name
        - author
    - work: fihrist
      at: work_3321
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-fi-tafsir-al-quran
  name:
    ar: فتح المنان في تفسير القرآن
    en: Fath al-Mannan fi Tafsir al-Qur'an
    translit: Fatḥ al-Mannān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1235
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: kahhala
      at: 12/202
      for:
        - name
        - author
    - work: tdv
      at: kutbuddin-i-sirazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-sadiyya
  name:
    ar: التحفة السعدية
    en: al-Tuhfa al-Sa'diyya
    translit: al-Tuḥfah al-Saʻdīyah
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-qanun-fi-al-tibb
  sources:
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: idah
      at: 1/250
      for:
        - author
    - work: fihrist
      at: work_10545
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hikmat-al-ishraq-li-qutb-al-din-al-shirazi
  name:
    ar: شرح حكمة الإشراق لقطب الدين الشيرازي
    en: Sharh Hikmat al-Ishraq li-Qutb al-Din al-Shirazi
    translit: Sharḥ Ḥikmat al-ishrāq li-Quṭb al-Dīn al-Shīrāzī
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - hikmat-al-ishraq
  sources:
    - work: kahhala
      at: 12/20
      for:
        - name
        - author
    - work: tdv
      at: kutbuddin-i-sirazi
      for:
        - name
        - author
    - work: fihrist
      at: work_20268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-haja
  name:
    ar: بيان الحاجة إلى الطب والأطباء
    en: Bayan al-Haja ila al-Tibb wa-l-Atibba
    translit: Bayān al-ḥājah ilá al-ṭibb wa-al-aṭibbāʼ
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0710QutbShirazi.FiBayanHajaIlaTibb
  sources:
    - work: openiti
      at: 0710QutbShirazi.FiBayanHajaIlaTibb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-miftah
  name:
    ar: مفتاح المفتاح
    en: Miftah al-Miftah
    translit: Miftāḥ al-Miftāḥ
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - miftah-al-ulum
  sources:
    - work: kashf
      at: 2/1771
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtiyarat-i-muzaffari
  name:
    ar: اختيارات مظفري
    en: Ikhtiyarat-i Muzaffari
    translit: Ikhtiyārāt-i Muẓaffarī
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/35
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
  review:
    status: model-labelled
