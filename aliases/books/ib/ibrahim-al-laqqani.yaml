- id: jawharat-al-tawhid
  name:
    ar: جوهرة التوحيد
    en: Jawharat al-Tawhid
    translit: Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الجوهرة
    english-gloss:
      - The Jewel of Divine Unity
      - The Pearl of Monotheism
      - The Gem of Monotheism
  translations:
    - language: fr
      title: "La Djaouhara: traité de théologie"
  sources:
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
    - work: fihrist
      at: work_4800
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-mahafil-wa-ajmal-al-wasail
  name:
    ar: بهجة المحافل وأجمل الوسائل بالتعريف برواة الشمائل
    en: Bahjat al-Mahafil wa-Ajmal al-Wasa'il
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96239
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
      volumes: 2
  relations:
    study-of:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 1041BurhanDinMaliki.BahjaMahafil
  sources:
    - work: idah
      at: 1/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-ikhwan
  name:
    ar: نصيحة الإخوان باجتناب الدخان
    en: Nasihat al-Ikhwan bi-Ijtinab al-Dukhan
    translit: Naṣīḥat al-ikhwān bi-ijtināb al-dukhān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1957
      for:
        - name
        - author
    - work: hadiyya
      at: 1/31
      for:
        - name
        - author
    - work: tdv
      at: lekani-ibrahim-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qada-al-watar
  name:
    ar: قضاء الوطر من نزهة النظر
    en: Qada al-Watar min Nuzhat al-Nazar
    translit: Qaḍāʼ al-waṭar min Nuzhat al-naẓar
  genres:
    - hadith-sciences
  prominence: 2
  relations:
    gloss-on:
      - nuzhat-al-nazar
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
    - work: tdv
      at: lekani-ibrahim-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-juman-fi-masail-al-daman
  name:
    ar: عقد الجمان في مسائل الضمان
    en: Iqd al-Juman fi Masa'il al-Daman
    translit: ʻIqd al-jumān fī masāʼil al-ḍamān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: idah
      at: 2/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-maathir-fiman-adraktuhum
  name:
    ar: نثر المآثر فيمن أدركتهم من علماء القرن العاشر
    en: Nathr al-Ma'athir Fiman Adraktuhum min Ulama al-Qarn al-Ashir
    translit: Nathr al-maʼāthir fīman adraktuhum min ʻulamāʼ al-qarn al-ʻāshir
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/31
      for:
        - author
    - work: tdv
      at: lekani-ibrahim-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-tarif
  name:
    ar: خلاصة التعريف بدقائق شرح التصريف
    en: Khulasat al-Ta'rif bi-Daqa'iq Sharh al-Tasrif
    translit: Khulāṣat al-taʻrīf bi-daqāʼiq Sharḥ al-Taṣrīf
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - sharh-tasrif-al-izzi-li-al-taftazani
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - author
    - work: tdv
      at: lekani-ibrahim-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-alfaz-al-ajurrumiyya
  name:
    ar: توضيح ألفاظ الآجرومية
    en: Tawdih Alfaz al-Ajurrumiyya
    translit: Tawḍīḥ alfāẓ al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: idah
      at: 1/338
      for:
        - name
        - author
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-budur-al-lawami-min-khudur-jam-al-jawami
  name:
    ar: البدور اللوامع من خدور جمع الجوامع
    en: al-Budur al-Lawami min Khudur Jam al-Jawami
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: idah
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
