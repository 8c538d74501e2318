- id: al-anwar-al-saniyya
  name:
    ar: الأنوار السنية في أسانيد الطريقة العروسية
    en: al-Anwar al-Saniyya fi Asanid al-Tariqa al-Arusiyya
    translit: al-Anwār al-sanīyah fī asānīd al-ṭarīqah al-ʻArūsīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 5/223
      for:
        - name
        - author
    - work: tdv
      at: abdusselam-el-esmer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-muridin
  name:
    ar: نصيحة المريدين
    en: Nasihat al-Muridin
    translit: Naṣīḥat al-murīdīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: abdusselam-el-esmer
      for:
        - name
        - author
  review:
    status: model-labelled
