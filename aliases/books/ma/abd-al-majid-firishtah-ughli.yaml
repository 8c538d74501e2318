- id: ishq-namah-li-abd-al-majid-firishtah-ughli
  name:
    ar: عشق نامه لعبد المجيد فرشته أوغلي
    en: Ishq Namah li-Abd al-Majid Firishtah Ughli
    translit: ʻIshq nāmah li-ʻAbd al-Majīd Firishtah Ūghlī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: firisteoglu-abdulmecid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhirat-namah-li-abd-al-majid-firishtah-ughli
  name:
    ar: آخرت نامه لعبد المجيد فرشته أوغلي
    en: Akhirat Namah li-Abd al-Majid Firishtah Ughli
    translit: Ākhirat nāmah li-ʻAbd al-Majīd Firishtah Ūghlī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: firisteoglu-abdulmecid
      for:
        - name
        - author
  review:
    status: model-labelled
