- id: al-durra-al-mudiyya-fi-ilm-al-arabiyya
  name:
    ar: الدرة المضية في علم العربية
    en: al-Durra al-Mudiyya fi Ilm al-Arabiyya
    translit: al-Durrah al-muḍīyah fī ʻilm al-ʻArabīyah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/744
      for:
        - name
        - author
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: kahhala
      at: 2/62
      for:
        - author
  review:
    status: model-labelled
