- id: ruh-al-hadatha
  name:
    ar: روح الحداثة
    en: Ruh al-Hadatha
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Spirit of Modernity
  review:
    status: model-labelled

- id: tajdid-al-manhaj-fi-taqwim-al-turath
  name:
    ar: تجديد المنهج في تقويم التراث
    en: Tajdid al-Manhaj fi Taqwim al-Turath
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
