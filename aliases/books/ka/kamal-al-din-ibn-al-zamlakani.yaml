- id: al-durra-al-mudiyya-fi-al-radd-ala-ibn
  name:
    ar: الدرة المضية في الرد على ابن تيمية لكمال الدين ابن الزملكاني
    en: al-Durra al-Mudiyya fi al-Radd ala Ibn Taymiyya li-Kamal al-Din Ibn al-Zamlakani
    translit: al-Durrah al-muḍīyah fī al-radd ʻalá Ibn Taymīyah li-Kamāl al-Dīn Ibn al-Zamlakānī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/744
      for:
        - name
        - author
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zemlekani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-rakib
  name:
    ar: عجالة الراكب في ذكر أشرف المناقب
    en: Ujalat al-Rakib fi Dhikr Ashraf al-Manaqib
    translit: ʻUjālat al-rākib fī dhikr ashraf al-manāqib
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: idah
      at: 2/92
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zemlekani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-awla-min-ahl-al-rafiq-al-ala
  name:
    ar: تحقيق الأولى من أهل الرفيق الأعلى
    en: Tahqiq al-Awla min Ahl al-Rafiq al-A'la
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zemlekani
      for:
        - name
        - author
  review:
    status: model-labelled
