- id: mughni-al-muhtaj
  name:
    ar: مغني المحتاج إلى معرفة معاني ألفاظ المنهاج
    en: Mughni al-Muhtaj
    translit: Mughnī al-muḥtāj ilá maʻrifat maʻānī alfāẓ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - مغني المحتاج
  editions:
    - shamela: 11444
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      year: 1415/1994
      volumes: 6
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0977KhatibShirbini.MughniMuhtaj
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: kahhala
      at: 8/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-al-shirbini
  name:
    ar: الإقناع في حل ألفاظ أبي شجاع
    en: al-Iqna fi Hall Alfaz Abi Shuja
    translit: al-Iqnāʻ fī ḥall alfāẓ Abī Shujāʻ
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
  editions:
    - shamela: 6121
      publisher: دار الفكر
      place: بيروت
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0977KhatibShirbini.Iqnac
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - author
  review:
    status: model-labelled

- id: al-siraj-al-munir-al-shirbini
  name:
    ar: السراج المنير في الإعانة على معرفة بعض معاني كلام ربنا الحكيم الخبير
    en: al-Siraj al-Munir
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - السراج المنير
    popular-name:
      - تفسير الخطيب الشربيني
  editions:
    - shamela: 1466
      publisher: مطبعة بولاق
      place: القاهرة
      year: 1285
      volumes: 4
  ids:
    openiti: 0977KhatibShirbini.SirajMunir
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - author
    - work: kahhala
      at: 8/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khisal-al-mukaffira-li-al-dhunub
  name:
    ar: الخصال المكفرة للذنوب
    en: al-Khisal al-Mukaffira li-l-Dhunub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9279
      editor: حسام الدين بن موسى محمد بن عفانة
      year: 1423/2002
  ids:
    openiti: 0977KhatibShirbini.KhisalMukaffira
  sources:
    - work: openiti
      at: 0977KhatibShirbini.KhisalMukaffira
      for:
        - author
    - work: shamela
      at: "9279"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-khaliq-al-malik
  name:
    ar: فتح الخالق المالك في حل ألفاظ كتاب ألفية ابن مالك
    en: Fath al-Khaliq al-Malik fi Hall Alfaz Kitab Alfiyyat Ibn Malik
    translit: Fatḥ al-Khāliq al-Mālik fī ḥall alfāẓ kitāb Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: idah
      at: 2/161
      for:
        - name
        - author
    - work: kahhala
      at: 8/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tanbih-li-al-shirbini
  name:
    ar: شرح التنبيه للشربيني
    en: Sharh al-Tanbih li-l-Shirbini
    translit: Sharḥ al-Tanbīh lil-Shirbīnī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: tdv
      at: sirbini-hatib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-rabbani
  name:
    ar: الفتح الرباني في حل ألفاظ تصريف عز الدين الزنجاني
    en: al-Fath al-Rabbani fi Hall Alfaz Tasrif Izz al-Din al-Zanjani
    translit: al-Fatḥ al-rabbānī fī ḥall alfāẓ Taṣrīf ʻIzz al-Dīn al-Zanjānī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - tasrif-al-izzi
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: kahhala
      at: 8/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-sajiyya
  name:
    ar: نور السجية في حل ألفاظ الآجرومية
    en: Nur al-Sajiyya fi Hall Alfaz al-Ajurrumiyya
    translit: Nūr al-sajīyah fī ḥall alfāẓ al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: idah
      at: 2/685
      for:
        - name
        - author
  review:
    status: model-labelled
