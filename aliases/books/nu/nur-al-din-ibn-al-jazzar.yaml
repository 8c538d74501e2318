- id: tahqiq-al-faraj-wa-al-aman-wa-al-farah
  name:
    ar: تحقيق الفرج والأمان والفرح لأهل الإيمان بدولة السلطان سليم بن سليمان خان
    en: Tahqiq al-Faraj wa-l-Aman wa-l-Farah li-Ahl al-Iman bi-Dawlat al-Sultan Salim ibn Sulayman Khan
    translit: Taḥqīq al-faraj wa-al-amān wa-al-faraḥ li-ahl al-īmān bi-dawlat al-Sulṭān Salīm ibn Sulaymān Khān
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/378
      for:
        - name
        - author
    - work: hadiyya
      at: 1/748
      for:
        - name
        - author
    - work: kahhala
      at: 7/51
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cezzar-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsin-al-manazil
  name:
    ar: تحصين المنازل من هول الزلازل
    en: Tahsin al-Manazil min Hawl al-Zalazil
    translit: Taḥṣīn al-manāzil min hawl al-zalāzil
  genres:
    - general
  prominence: 1
  sources:
    - work: kashf
      at: 1/360
      for:
        - name
        - author
    - work: hadiyya
      at: 1/748
      for:
        - name
        - author
    - work: kahhala
      at: 7/188
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cezzar-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-amal-al-rajin
  name:
    ar: تحقيق آمال الراجين
    en: Tahqiq Amal al-Rajin
    translit: Taḥqīq āmāl al-rājīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/377
      for:
        - name
        - author
    - work: hadiyya
      at: 1/748
      for:
        - name
        - author
    - work: kahhala
      at: 7/51
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cezzar-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qam-al-washin-fi-dhamm-al-mubarrishin
  name:
    ar: قمع الواشين في ذم المبرشين
    en: Qam al-Washin fi Dhamm al-Mubarrishin
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/188
      for:
        - author
      says:
        name: قمع الواشين في ذم المبشرين
    - work: hadiyya
      at: 1/748
      for:
        - name
        - author
  review:
    status: model-labelled
