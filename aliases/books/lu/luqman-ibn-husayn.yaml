- id: zafarnamah-li-luqman-ibn-husayn
  name:
    ar: ظفرنامه للقمان بن حسين
    en: Zafarnamah li-Luqman ibn Husayn
    translit: Ẓafarnāmah li-Luqmān ibn Ḥusayn
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: lokman-b-huseyin
      for:
        - name
        - author
  review:
    status: model-labelled
