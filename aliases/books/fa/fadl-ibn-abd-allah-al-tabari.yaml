- id: al-tabjil-li-shan-fawaid-al-tashil
  name:
    ar: التبجيل لشأن فوائد التسهيل
    en: al-Tabjil li-Sha'n Fawa'id al-Tashil
    translit: al-Tabjīl li-shaʼn fawāʼid al-Tashīl
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kahhala
      at: 8/70
      for:
        - name
        - author
  review:
    status: model-labelled
