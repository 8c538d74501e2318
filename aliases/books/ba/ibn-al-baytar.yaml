- id: al-jami-li-mufradat-al-adwiya
  name:
    ar: الجامع لمفردات الأدوية والأغذية
    en: al-Jami li-Mufradat al-Adwiya wa-l-Aghdhiya
    translit: al-Jāmiʻ li-mufradāt al-adwiyah wa-al-aghdhiyah
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - مفردات ابن البيطار
    english-gloss:
      - Compendium of Simple Medicaments and Foods
  translations:
    - language: fr
      title: Traité des simples
  ids:
    openiti: 0646IbnBaytarAndalusi.JamicLiMufradat
  sources:
    - work: kashf
      at: 1/574
      for:
        - author
    - work: kahhala
      at: 6/22
      for:
        - author
    - work: fihrist
      at: work_619
      for:
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-al-adwiya-al-mufrada
  name:
    ar: المغني في الأدوية المفردة
    en: al-Mughni fi al-Adwiya al-Mufrada
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - The Sufficient Book on Simple Drugs
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/22
      for:
        - name
        - author
  review:
    status: model-labelled
