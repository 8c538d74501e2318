- id: durar-al-usul-fi-usul-al-fiqh
  name:
    ar: درر الأصول في أصول الفقه
    en: Durar al-Usul fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/252
      for:
        - name
        - author
    - work: hadiyya
      at: 1/584
      for:
        - author
      says:
        name: الدرر في الأصول
    - work: kashf
      at: 1/751
      for:
        - author
      says:
        name: الدرر في أصول الفقه
    - work: idah
      at: 1/463
      for:
        - author
      says:
        name: درر الاصول
  review:
    status: model-labelled

- id: nuzhat-al-albab-fi-ilm-al-hisab
  name:
    ar: نزهة الألباب في علم الحساب
    en: Nuzhat al-Albab fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/584
      for:
        - name
        - author
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
  review:
    status: model-labelled
