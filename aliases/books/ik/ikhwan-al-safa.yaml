- id: rasail-ikhwan-al-safa
  name:
    ar: رسائل إخوان الصفا
    en: Rasa'il Ikhwan al-Safa
    translit: Rasāʼil Ikhwān al-Ṣafā
  genres:
    - philosophy
    - compendia
  prominence: 4
  aliases:
    full-title:
      - رسائل إخوان الصفاء وخلان الوفاء
    english-title:
      - Epistles of the Brethren of Purity
    english-gloss:
      - Encyclopedia of the Brethren of Purity
      - Epistles of the Sincere Brethren
  translations:
    - language: fr
      title: Épîtres des Frères en pureté
    - language: tr
      title: İhvân-ı Safâ Risâleleri
  editions:
    - publisher: دار صادر
      place: بيروت
      year: 1957 CE
      volumes: 4
  sources:
    - work: fihrist
      at: work_20050
      for:
        - name
        - author
  review:
    status: model-labelled
