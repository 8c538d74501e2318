- id: al-usul-fi-qiraat-warsh
  name:
    ar: الأصول في قراءة ورش
    en: al-Usul fi Qira'at Warsh
    translit: al-Uṣūl fī qirāʼat Warsh
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/184
      for:
        - name
        - author
  review:
    status: model-labelled
