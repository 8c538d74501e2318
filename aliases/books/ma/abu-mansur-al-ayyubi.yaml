- id: talkhis-al-dalail-li-abi-mansur-al-ayyubi
  name:
    ar: تلخيص الدلائل لأبي منصور الأيوبي
    en: Talkhis al-Dala'il li-Abi Mansur al-Ayyubi
    translit: Talkhīṣ al-dalāʼil li-Abī Manṣūr al-Ayyūbī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: ebu-mansur-el-eyyubi
      for:
        - name
        - author
  review:
    status: model-labelled
