- id: abdal-al-adwiya-li-sabur-ibn-sahl
  name:
    ar: أبدال الأدوية لسابور بن سهل
    en: Abdal al-Adwiya li-Sabur ibn Sahl
    translit: Abdāl al-adwiyah li-Sābūr ibn Sahl
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/2-3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
    - work: kahhala
      at: 4/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-quwa-al-atima-wa-madarriha-wa-manafiiha
  name:
    ar: كتاب قوى الأطعمة ومضارها ومنافعها
    en: Kitab Quwa al-At'ima wa-Madarriha wa-Manafi'iha
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 4/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-hunayn-fi-kitabih-fi-al-farq-bayna-al-ghidha-wa-l-dawa-al-mushil
  name:
    ar: الرد على حنين في كتابه في الفرق بين الغذاء والدواء المسهل
    en: al-Radd ala Hunayn fi Kitabih fi al-Farq bayna al-Ghidha wa-l-Dawa al-Mushil
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 4/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-fi-al-nawm-wa-l-yaqaza
  name:
    ar: القول في النوم واليقظة
    en: al-Qawl fi al-Nawm wa-l-Yaqaza
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 4/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled
