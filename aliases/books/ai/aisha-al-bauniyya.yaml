- id: al-muntakhab-fi-usul-al-rutab
  name:
    ar: المنتخب في أصول الرتب
    en: al-Muntakhab fi Usul al-Rutab
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Principles of Sufism
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-madh-al-amin
  name:
    ar: الفتح المبين في مدح الأمين
    en: al-Fath al-Mubin fi Madh al-Amin
  genres:
    - poetry
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
    - work: kahhala
      at: 5/57
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-ghais
  name:
    ar: در الغائص في بحر المعجزات والخصائص
    en: Durr al-Gha'is fi Bahr al-Mu'jizat wa-l-Khasa'is
    translit: Durr al-ghāʼiṣ fī baḥr al-muʻjizāt wa-al-khaṣāʼiṣ
  genres:
    - poetry
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/732
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
    - work: kahhala
      at: 5/57
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-al-khafiyya
  name:
    ar: الإشارات الخفية في المنازل العلية
    en: al-Isharat al-Khafiyya fi al-Manazil al-Aliyya
    translit: al-Ishārāt al-khafīyah fī al-manāzil al-ʻalīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
    - work: kahhala
      at: 5/57
      for:
        - name
        - author
  review:
    status: model-labelled
