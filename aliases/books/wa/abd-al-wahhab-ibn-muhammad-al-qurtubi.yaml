- id: al-miftah-fi-al-qiraat-li-abd-al-wahhab-ibn-muhammad-al-qurtubi
  name:
    ar: المفتاح في القراءات لعبد الوهاب بن محمد القرطبي
    en: al-Miftah fi al-Qira'at li-Abd al-Wahhab ibn Muhammad al-Qurtubi
    translit: al-Miftāḥ fī al-qirāʼāt li-ʻAbd al-Wahhāb ibn Muḥammad al-Qurṭubī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: idah
      at: 2/527
      for:
        - name
        - author
  review:
    status: model-labelled
