- id: khulasat-al-burhan-fi-itaat-al-sultan
  name:
    ar: خلاصة البرهان في إطاعة السلطان
    en: Khulasat al-Burhan fi Ita'at al-Sultan
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 6/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/643
      for:
        - name
        - author
    - work: idah
      at: 1/434
      for:
        - name
        - author
  review:
    status: model-labelled
