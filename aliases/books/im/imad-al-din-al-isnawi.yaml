- id: al-mutabar-fi-ilm-al-nazar
  name:
    ar: المعتبر في علم النظر
    en: al-Mu'tabar fi Ilm al-Nazar
    translit: al-Muʻtabar fī ʻilm al-naẓar
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1731
      for:
        - author
      says:
        name: المعتبر
    - work: hadiyya
      at: 2/162
      for:
        - author
      says:
        name: المعتبر
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riasa-al-nasiriyya
  name:
    ar: الرئاسة الناصرية في رد من يعظم أهل الذمة ويستخدمهم على المسلمين
    en: al-Ri'asa al-Nasiriyya fi Radd Man Yu'azzim Ahl al-Dhimma wa-Yastakhdimuhum ala al-Muslimin
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
    - work: kashf
      at: 1/934
      for:
        - name
        - author
  review:
    status: model-labelled
