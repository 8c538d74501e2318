- id: bakurat-al-kalam
  name:
    ar: باكورة الكلام على حقوق النساء في الإسلام
    en: Bakurat al-Kalam ala Huquq al-Nisa fi al-Islam
    translit: Bākūrat al-kalām ʻalá ḥuqūq al-nisāʼ fī al-Islām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: idah
      at: 1/162
      for:
        - name
        - author
    - work: kahhala
      at: 4/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-fathiyya
  name:
    ar: المواهب الفتحية في علوم اللغة العربية
    en: al-Mawahib al-Fathiyya fi Ulum al-Lugha al-Arabiyya
    translit: al-Mawāhib al-Fatḥīyah fī ʻulūm al-lughah al-ʻArabīyah
  genres:
    - philology
  prominence: 1
  sources:
    - work: idah
      at: 2/602
      for:
        - name
        - author
    - work: kahhala
      at: 4/80
      for:
        - name
        - author
  review:
    status: model-labelled
