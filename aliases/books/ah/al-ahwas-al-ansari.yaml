- id: diwan-al-ahwas-al-ansari
  name:
    ar: ديوان الأحوص الأنصاري
    en: Diwan al-Ahwas al-Ansari
    translit: Dīwān al-Aḥwaṣ al-Anṣārī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0105AhwasAnsari.Diwan
  sources:
    - work: openiti
      at: 0105AhwasAnsari.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
