- id: al-tanbih-ala-huduth-al-tashif
  name:
    ar: التنبيه على حدوث التصحيف
    en: al-Tanbih ala Huduth al-Tashif
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 18257
  ids:
    openiti: 0360HamzaIsfahani.Tanbih
  sources:
    - work: kahhala
      at: 4/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-al-sadira
  name:
    ar: الأمثال الصادرة عن بيوت الشعر
    en: al-Amthal al-Sadira an Buyut al-Shi'r
    translit: al-Amthāl al-ṣādirah ʻan buyūt al-shiʻr
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 4/78
      for:
        - author
      says:
        name: الأمثال الصادرة عن ثبوت الشعر
    - work: tdv
      at: hamza-el-isfahani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-fakhira-fi-al-amthal-al-saira
  name:
    ar: الدرة الفاخرة في الأمثال السائرة
    en: al-Durra al-Fakhira fi al-Amthal al-Sa'ira
    translit: al-Durrah al-fākhirah fī al-amthāl al-sāʼirah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0360HamzaIsfahani.DurraFakhira
  sources:
    - work: openiti
      at: 0360HamzaIsfahani.DurraFakhira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-sini-muluk-al-ard-wa-al-anbiya
  name:
    ar: تاريخ سني ملوك الأرض والأنبياء
    en: Tarikh Sini Muluk al-Ard wa-l-Anbiya
    translit: Tārīkh sinī mulūk al-arḍ wa-al-anbiyāʼ
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0360HamzaIsfahani.TarikhSini
  sources:
    - work: openiti
      at: 0360HamzaIsfahani.TarikhSini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isfahan-wa-akhbaruha
  name:
    ar: أصفهان وأخبارها
    en: Isfahan wa-Akhbaruha
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/78
      for:
        - name
        - author
    - work: tdv
      at: hamza-el-isfahani
      for:
        - name
        - author
  review:
    status: model-labelled
