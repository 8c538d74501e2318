- id: kifayat-al-awamm-fi-hifz-al-sihha-wa-tadbir-al-asqam
  name:
    ar: كفاية العوام في حفظ الصحة وتدبير الأسقام
    en: Kifayat al-Awamm fi Hifz al-Sihha wa-Tadbir al-Asqam
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-fi-usul-al-tashrih
  name:
    ar: التوضيح في أصول التشريح
    en: al-Tawdih fi Usul al-Tashrih
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/264
      for:
        - name
        - author
  review:
    status: model-labelled
