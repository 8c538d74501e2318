- id: amthal-al-quran-li-muhadhdhab-al-din-ibn-al-khiyami
  name:
    ar: أمثال القرآن لمهذب الدين ابن الخيمي
    en: Amthal al-Qur'an li-Muhadhdhab al-Din Ibn al-Khiyami
    translit: Amthāl al-Qurʼān li-Muhadhdhab al-Dīn Ibn al-Khiyamī
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/121
      for:
        - name
        - author
    - work: kahhala
      at: 11/29
      for:
        - name
        - author
  review:
    status: model-labelled
