- id: sharh-al-unwan-li-abd-al-zahir-ibn-nashwan
  name:
    ar: شرح العنوان لعبد الظاهر بن نشوان
    en: Sharh al-Unwan li-Abd al-Zahir ibn Nashwan
    translit: Sharḥ al-ʻUnwān li-ʻAbd al-Ẓāhir ibn Nashwān
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-unwan-fi-al-qiraat-al-sab
  sources:
    - work: hadiyya
      at: 1/575
      for:
        - name
        - author
    - work: kahhala
      at: 5/238
      for:
        - name
        - author
    - work: fihrist
      at: work_2725
      for:
        - name
        - author
  review:
    status: model-labelled
