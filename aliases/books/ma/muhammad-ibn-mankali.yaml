- id: uns-al-mala-bi-wahsh-al-fala
  name:
    ar: أنس الملا بوحش الفلا
    en: Uns al-Mala bi-Wahsh al-Fala
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 5362
  ids:
    openiti: 0784IbnMahmudJalalDinQahiri.UnsMala
  sources:
    - work: hadiyya
      at: 2/172
      for:
        - name
        - author
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adilla-al-rasmiyya-fi-al-taabi-al-harbiyya
  name:
    ar: الأدلة الرسمية في التعابي الحربية
    en: al-Adilla al-Rasmiyya fi al-Ta'abi al-Harbiyya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
    - work: kashf
      at: 1/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-suluk-fima-yalzam-jalis-al-muluk
  name:
    ar: عقد السلوك فيما يلزم جليس الملوك
    en: Iqd al-Suluk fima Yalzam Jalis al-Muluk
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
    - work: kashf
      at: 2/1152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-adhb-li-wurud-ahl-al-harb
  name:
    ar: المنهل العذب لورود أهل الحرب
    en: al-Manhal al-Adhb li-Wurud Ahl al-Harb
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
    - work: kashf
      at: 2/1885
      for:
        - name
        - author
  review:
    status: model-labelled
