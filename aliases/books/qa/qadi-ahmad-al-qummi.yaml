- id: khulasat-al-tawarikh-li-qadi-ahmad-al-qummi
  name:
    ar: خلاصة التواريخ لقاضي أحمد القمي
    en: Khulasat al-Tawarikh li-Qadi Ahmad al-Qummi
    translit: Khulāṣat al-tawārīkh li-Qāḍī Aḥmad al-Qummī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: kummi-kadi-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
