- id: mukhtasar-khalil
  name:
    ar: مختصر خليل
    en: Mukhtasar Khalil
    translit: Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    popular-name:
      - مختصر سيدي خليل
      - المختصر الخليلي
    english-title:
      - Maliki Law
    english-gloss:
      - The Compendium of Khalil
  translations:
    - language: fr
      title: Abrégé de la loi musulmane selon le rite de l'imam Mâlek
    - language: fr
      title: Précis de jurisprudence musulmane
  editions:
    - shamela: 11355
      editor: أحمد جاد
      publisher: دار الحديث
      place: القاهرة
      year: 1426/2005
  ids:
    openiti: 0767KhalilIbnIshaq.MukhtasarKhalil
  sources:
    - work: openiti
      at: 0767KhalilIbnIshaq.MukhtasarKhalil
      for:
        - author
    - work: shamela
      at: "11355"
      for:
        - author
  review:
    status: model-labelled

- id: al-tawdih-khalil
  name:
    ar: التوضيح في شرح مختصر ابن الحاجب
    en: al-Tawdih fi Sharh Mukhtasar Ibn al-Hajib
    translit: al-Tawḍīḥ fī sharḥ Mukhtaṣar Ibn al-Ḥājib
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 14442
      editor: أحمد بن عبد الكريم نجيب
      publisher: مركز نجيبويه للمخطوطات وخدمة التراث
      year: 1429/2008
      volumes: 8
  relations:
    commentary-on:
      - jami-al-ummahat
  ids:
    openiti: 0767KhalilIbnIshaq.Tawdih
  sources:
    - work: kahhala
      at: 4/113
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-al-shaykh-abd-allah-al-manufi
  name:
    ar: مناقب الشيخ عبد الله المنوفي
    en: Manaqib al-Shaykh Abd Allah al-Manufi
    translit: Manāqib al-Shaykh ʻAbd Allāh al-Manūfī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1842
      for:
        - name
        - author
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
    - work: kahhala
      at: 4/113
      for:
        - name
        - author
    - work: zirikli
      at: خليل بن إسحاق الجندي
      for:
        - author
      says:
        name: مناقب المنوفي
    - work: tdv
      at: cundi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-li-al-jundi
  name:
    ar: مناسك الحج للجندي
    en: Manasik al-Hajj li-l-Jundi
    translit: Manāsik al-ḥajj lil-Jundī
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/352
      for:
        - name
        - author
    - work: kahhala
      at: 4/113
      for:
        - name
        - author
    - work: zirikli
      at: خليل بن إسحاق الجندي
      for:
        - author
      says:
        name: المناسك
  review:
    status: model-labelled
