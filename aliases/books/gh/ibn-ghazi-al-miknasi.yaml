- id: shifa-al-ghalil-fi-hall-muqfal-khalil
  name:
    ar: شفاء الغليل في حل مقفل خليل
    en: Shifa al-Ghalil fi Hall Muqfal Khalil
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14605
      editor: أحمد بن عبد الكريم نجيب
      publisher: مركز نجيبويه للمخطوطات وخدمة التراث
      place: القاهرة
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0919IbnGhaziMiknasi.ShifaGhalil
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-tullab-fi-sharh-munyat-al-hussab
  name:
    ar: بغية الطلاب في شرح منية الحساب
    en: Bughyat al-Tullab fi Sharh Munyat al-Hussab
    translit: Bughyat al-ṭullāb fī sharḥ Munyat al-ḥussāb
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - munyat-al-hussab
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
    - work: idah
      at: 1/188
      for:
        - name
        - author
    - work: kahhala
      at: 9/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taallul-bi-rusum-al-isnad
  name:
    ar: التعلل برسوم الإسناد
    en: al-Ta'allul bi-Rusum al-Isnad
    translit: al-Taʻallul bi-rusūm al-isnād
  genres:
    - bibliography
  prominence: 1
  aliases:
    popular-name:
      - فهرس ابن غازي
  ids:
    openiti: 0919IbnGhaziMiknasi.TacallulBiRusumIsnad
  sources:
    - work: openiti
      at: 0919IbnGhaziMiknasi.TacallulBiRusumIsnad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inshad-al-sharid-min-dawall-al-qasid
  name:
    ar: إنشاد الشريد من ضوال القصيد
    en: Inshad al-Sharid min Dawall al-Qasid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - author
    - work: kashf
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-istihqaq
  name:
    ar: إتحاف ذوي الاستحقاق ببعض مراد المرادي وزوائد أبي إسحاق
    en: Ithaf Dhawi al-Istihqaq bi-Ba'd Murad al-Muradi wa-Zawa'id Abi Ishaq
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
    - work: idah
      at: 1/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-hussab
  name:
    ar: منية الحساب
    en: Munyat al-Hussab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
  review:
    status: model-labelled
