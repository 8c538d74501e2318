- id: al-fuyudat-al-rabbaniyya
  name:
    ar: الفيوضات الربانية في إجازة الطريقة السنوسية الأحمدية الإدريسية
    en: al-Fuyudat al-Rabbaniyya fi Ijazat al-Tariqa al-Sanusiyya al-Ahmadiyya al-Idrisiyya
    translit: al-Fuyūḍāt al-rabbānīyah fī ijāzat al-ṭarīqah al-Sanūsīyah al-Aḥmadīyah al-Idrīsīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 1/243
      for:
        - author
      says:
        name: الفيوضات الربانية في إجازات الطريقة السنوسية الأحمدية الإدريسية
    - work: tdv
      at: senusi-ahmed-serif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-qudsiyya-fi-muqaddimat-al-tariqa-al-sanusiyya
  name:
    ar: الأنوار القدسية في مقدمة الطريقة السنوسية
    en: al-Anwar al-Qudsiyya fi Muqaddimat al-Tariqa al-Sanusiyya
    translit: al-Anwār al-qudsīyah fī muqaddimat al-ṭarīqah al-Sanūsīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 1/243
      for:
        - author
      says:
        name: الأنوار القدسية في مقدمات الطريقة السنوسية
    - work: tdv
      at: senusi-ahmed-serif
      for:
        - name
        - author
  review:
    status: model-labelled
