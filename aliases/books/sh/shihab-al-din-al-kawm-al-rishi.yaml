- id: al-luma-fi-hall-al-saba
  name:
    ar: اللمعة في حل السبعة
    en: al-Lum'a fi Hall al-Sab'a
    translit: al-Lumʻah fī ḥall al-sabʻah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1565
      for:
        - author
      says:
        name: اللمعة في حل الكواكب السبعة
    - work: hadiyya
      at: 1/122
      for:
        - author
      says:
        name: اللمعة في حل الكواكب السبعة
    - work: kahhala
      at: 2/39
      for:
        - author
    - work: fihrist
      at: work_21386
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-talim-fi-wad-al-taqwim
  name:
    ar: كفاية التعليم في وضع التقويم
    en: Kifayat al-Ta'lim fi Wad al-Taqwim
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: idah
      at: 2/371
      for:
        - name
        - author
  review:
    status: model-labelled
