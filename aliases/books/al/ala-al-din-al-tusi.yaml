- id: tahafut-al-falasifa-li-ala-al-din-al-tusi
  name:
    ar: تهافت الفلاسفة لعلاء الدين الطوسي
    en: Tahafut al-Falasifa li-Ala al-Din al-Tusi
    translit: Tahāfut al-falāsifah li-ʻAlāʼ al-Dīn al-Ṭūsī
  genres:
    - philosophy
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: tusi-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled
