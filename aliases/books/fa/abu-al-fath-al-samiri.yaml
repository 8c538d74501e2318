- id: al-tarikh-li-abi-al-fath-al-samiri
  name:
    ar: التاريخ لأبي الفتح السامري
    en: al-Tarikh li-Abi al-Fath al-Samiri
    translit: al-Tārīkh li-Abī al-Fatḥ al-Sāmirī
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3566
      for:
        - name
        - author
  review:
    status: model-labelled
