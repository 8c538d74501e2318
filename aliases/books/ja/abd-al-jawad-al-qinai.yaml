- id: al-iza-al-wafiyya-fi-yaqazat-al-sufiyya
  name:
    ar: العظة الوفية في يقظة الصوفية
    en: al-Iza al-Wafiyya fi Yaqazat al-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/501
      for:
        - name
        - author
    - work: idah
      at: 2/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qahwa-al-mudara-fi-taqsim-al-istiara
  name:
    ar: القهوة المدارة في تقسيم الاستعارة
    en: al-Qahwa al-Mudara fi Taqsim al-Isti'ara
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/501
      for:
        - name
        - author
    - work: idah
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasim-al-atir-fi-taqsim-al-khatir
  name:
    ar: النسيم العاطر في تقسيم الخاطر
    en: al-Nasim al-Atir fi Taqsim al-Khatir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/501
      for:
        - name
        - author
    - work: idah
      at: 2/646
      for:
        - name
        - author
  review:
    status: model-labelled
