- id: tadbir-al-mutawahhid
  name:
    ar: تدبير المتوحد
    en: Tadbir al-Mutawahhid
    translit: Tadbīr al-mutawaḥḥid
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Governance of the Solitary
    english-gloss:
      - The Rule of the Solitary
      - The Regimen of the Solitary
  translations:
    - language: fr
      title: La Conduite de l'isolé
    - language: es
      title: El régimen del solitario
  sources:
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-falsafiyya-ibn-bajja
  name:
    ar: رسائل فلسفية
    en: Rasa'il Falsafiyya
  genres:
    - philosophy
  prominence: 1
  editions:
    - shamela: 8301
  ids:
    openiti: 0533IbnBajja.RasailFalsafiyya
  sources:
    - work: openiti
      at: 0533IbnBajja.RasailFalsafiyya
      for:
        - author
    - work: shamela
      at: "8301"
      for:
        - name
        - author
  review:
    status: model-labelled
