- id: uyun-al-imama-wa-nawazir-al-siyasa
  name:
    ar: عيون الإمامة ونواظر السياسة
    en: Uyun al-Imama wa-Nawazir al-Siyasa
    translit: ʻUyūn al-imāmah wa-nawāẓir al-siyāsah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: idah
      at: 2/133
      for:
        - name
        - author
    - work: kahhala
      at: 5/80
      for:
        - name
        - author
  review:
    status: model-labelled
