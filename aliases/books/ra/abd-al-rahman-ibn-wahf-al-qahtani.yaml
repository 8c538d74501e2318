- id: abraj-al-zujaj-fi-sirat-al-hajjaj
  name:
    ar: أبراج الزجاج في سيرة الحجاج
    en: Abraj al-Zujaj fi Sirat al-Hajjaj
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96451
      editor: سعيد بن علي بن وهف القحطاني
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: al-janna-wa-al-nar-min-al-kitab-wa-al-sunna
  name:
    ar: الجنة والنار من الكتاب والسنة المطهرة
    en: al-Janna wa-l-Nar min al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96461
      editor: سعيد بن علي بن وهف القحطاني
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: ghazwat-fath-makka
  name:
    ar: غزوة فتح مكة في ضوء السنة المطهرة
    en: Ghazwat Fath Makka
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 96511
      editor: سعيد بن علي بن وهف القحطاني
      publisher: مطبعة سفير
      place: الرياض
  review:
    status: model-labelled

- id: majmu-rasail-abd-al-rahman-ibn-wahf
  name:
    ar: مجموع رسائل عبد الرحمن بن وهف القحطاني
    en: Majmu Rasa'il Abd al-Rahman ibn Wahf
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 96520
  review:
    status: model-labelled
