- id: al-lataif-al-saniyya
  name:
    ar: اللطائف السنية في أخبار الممالك اليمنية
    en: al-Lata'if al-Saniyya fi Akhbar al-Mamalik al-Yamaniyya
    translit: al-Laṭāʼif al-sanīyah fī akhbār al-mamālik al-Yamanīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/395
      for:
        - name
        - author
    - work: idah
      at: 2/404
      for:
        - name
        - author
    - work: kahhala
      at: 9/62
      for:
        - name
        - author
  review:
    status: model-labelled
