- id: ijarat-al-iqta-li-burhan-al-din-ibn-abd-al-haqq
  name:
    ar: إجارة الإقطاع لبرهان الدين ابن عبد الحق
    en: Ijarat al-Iqta li-Burhan al-Din Ibn Abd al-Haqq
    translit: Ijārat al-iqṭāʻ li-Burhān al-Dīn Ibn ʻAbd al-Ḥaqq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/10
      for:
        - name
        - author
    - work: hadiyya
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijarat-al-awqaf-ziyadatan-ala-al-mudda-al-marufa
  name:
    ar: إجارة الأوقاف زيادة على المدة المعروفة
    en: Ijarat al-Awqaf Ziyadatan ala al-Mudda al-Ma'rufa
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/15
      for:
        - name
        - author
    - work: kashf
      at: 1/10
      for:
        - name
        - author
  review:
    status: model-labelled
