- id: al-adwiya-al-mufrada-li-ibn-wafid
  name:
    ar: الأدوية المفردة لابن وافد
    en: al-Adwiya al-Mufrada li-Ibn Wafid
    translit: al-Adwiyah al-mufradah li-Ibn Wāfid
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/517
      for:
        - name
        - author
    - work: kahhala
      at: 5/180
      for:
        - name
        - author
    - work: tdv
      at: ibn-vafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wisad-fi-al-tibb
  name:
    ar: الوساد في الطب
    en: al-Wisad fi al-Tibb
    translit: al-Wisād fī al-ṭibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/517
      for:
        - author
      says:
        name: كتاب الوساد
    - work: kahhala
      at: 5/180
      for:
        - name
        - author
    - work: tdv
      at: ibn-vafid
      for:
        - name
        - author
  review:
    status: model-labelled
