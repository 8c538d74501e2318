- id: al-isaf-fi-ahkam-al-awqaf
  name:
    ar: الإسعاف في أحكام الأوقاف
    en: al-Is'af fi Ahkam al-Awqaf
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 96262
      publisher: مطبعة هندية
      year: 1320/1902
  ids:
    openiti: 0922IbnShaykhTarabulusi.IscafAwqaf
  sources:
    - work: kashf
      at: 1/85
      for:
        - name
        - author
    - work: hadiyya
      at: 1/25
      for:
        - name
        - author
    - work: kahhala
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-rahman-fi-madhhab-al-numan
  name:
    ar: مواهب الرحمن في مذهب النعمان
    en: Mawahib al-Rahman fi Madhhab al-Nu'man
    translit: Mawāhib al-Raḥmān fī madhhab al-Nuʻmān
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1895
      for:
        - name
        - author
    - work: hadiyya
      at: 1/25
      for:
        - name
        - author
    - work: tdv
      at: trablusi-burhaneddin--fakih
      for:
        - name
        - author
  review:
    status: model-labelled
