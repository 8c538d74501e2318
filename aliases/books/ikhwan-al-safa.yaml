- id: rasail-ikhwan-al-safa
  name:
    ar: رسائل إخوان الصفا
    en: Rasa'il Ikhwan al-Safa
  genres:
    - philosophy
    - compendia
  prominence: 4
  aliases:
    full-title:
      - رسائل إخوان الصفاء وخلان الوفاء
    english-title:
      - Epistles of the Brethren of Purity
  review:
    status: model-labelled
