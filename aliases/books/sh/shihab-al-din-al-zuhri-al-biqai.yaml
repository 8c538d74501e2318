- id: al-umda-li-shihab-al-din-al-zuhri-al-biqai
  name:
    ar: العمدة لشهاب الدين الزهري البقاعي
    en: al-Umda li-Shihab al-Din al-Zuhri al-Biqa'i
    translit: al-ʻUmdah li-Shihāb al-Dīn al-Zuhrī al-Biqāʻī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1170
      for:
        - name
        - author
    - work: hadiyya
      at: 1/116
      for:
        - name
        - author
    - work: kahhala
      at: 1/250
      for:
        - name
        - author
  review:
    status: model-labelled
