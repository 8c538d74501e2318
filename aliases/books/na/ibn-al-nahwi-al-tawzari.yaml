- id: al-qasida-al-munfarija-li-ibn-al-nahwi-al-tawzari
  name:
    ar: القصيدة المنفرجة لابن النحوي التوزري
    en: al-Qasida al-Munfarija li-Ibn al-Nahwi al-Tawzari
    translit: al-Qaṣīdah al-munfarijah li-Ibn al-Naḥwī al-Tawzarī
  genres:
    - poetry
    - piety
  prominence: 3
  aliases:
    short-title:
      - المنفرجة
  sources:
    - work: kashf
      at: 2/1346
      for:
        - name
        - author
    - work: hadiyya
      at: 2/551
      for:
        - name
        - author
    - work: kahhala
      at: 13/334
      for:
        - name
        - author
    - work: fihrist
      at: work_20347
      for:
        - name
        - author
  review:
    status: model-labelled
