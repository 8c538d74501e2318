- id: marifat-al-sahaba-li-fath-al-din-ibn-al-qaysarani
  name:
    ar: معرفة الصحابة لفتح الدين ابن القيسراني
    en: Ma'rifat al-Sahaba li-Fath al-Din Ibn al-Qaysarani
    translit: Maʻrifat al-ṣaḥābah li-Fatḥ al-Dīn Ibn al-Qaysarānī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1739
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
  review:
    status: model-labelled
