- id: tahniat-ahl-al-islam
  name:
    ar: تهنئة أهل الإسلام بتجديد بيت الله الحرام
    en: Tahni'at Ahl al-Islam bi-Tajdid Bayt Allah al-Haram
    translit: Tahniʼat ahl al-Islām bi-tajdīd Bayt Allāh al-Ḥarām
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/518
      for:
        - name
        - author
    - work: hadiyya
      at: 1/32
      for:
        - author
      says:
        name: تهنئة أهل الاسلام تجريد بيت الله الحرام
    - work: kahhala
      at: 1/103
      for:
        - author
  review:
    status: model-labelled
