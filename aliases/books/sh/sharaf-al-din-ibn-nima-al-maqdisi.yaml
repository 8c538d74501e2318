- id: al-badi-fi-usul-al-fiqh-sharaf-al-din-ibn-nima-al-maqdisi
  name:
    ar: البديع في أصول الفقه لشرف الدين ابن نعمة المقدسي
    en: al-Badi fi Usul al-Fiqh li-Sharaf al-Din Ibn Ni'ma al-Maqdisi
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/156
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: idah
      at: 1/172
      for:
        - author
  review:
    status: model-labelled
