- id: tarikh-li-hasan-bak-zadah-ahmad-basha
  name:
    ar: تاريخ لحسن بك زاده أحمد باشا
    en: Tarikh li-Hasan Bak Zadah Ahmad Basha
    translit: Tārīkh li-Ḥasan Bak Zādah Aḥmad Bāshā
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: hasanbeyzade-ahmed-pasa
      for:
        - name
        - author
  review:
    status: model-labelled
