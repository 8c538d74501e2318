- id: dhakhirat-al-awakhir-wa-al-uwal
  name:
    ar: ذخيرة الأواخر والأول
    en: Dhakhirat al-Awakhir wa-l-Uwal
    translit: Dhakhīrat al-awākhir wa-al-uwal
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: mesrefi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-husam-al-mashrafi-li-qat-lisan-al-sabb-al-ajrafi
  name:
    ar: الحسام المشرفي لقطع لسان الساب العجرفي
    en: al-Husam al-Mashrafi li-Qat Lisan al-Sabb al-Ajrafi
    translit: al-Ḥusām al-Mashrafī li-qaṭʻ lisān al-sābb al-ʻajrafī
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: mesrefi
      for:
        - name
        - author
  review:
    status: model-labelled
