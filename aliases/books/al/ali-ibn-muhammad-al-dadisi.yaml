- id: bidayat-al-tullab-fi-ilm-waqt-al-yawm-wa-l-hisab
  name:
    ar: بداية الطلاب في علم وقت اليوم والحساب
    en: Bidayat al-Tullab fi Ilm Waqt al-Yawm wa-l-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
    - work: idah
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maunat-al-tullab-ali-ibn-muhammad-al-dadisi
  name:
    ar: معونة الطلاب لعلي بن محمد الدادسي
    en: Ma'unat al-Tullab li-Ali ibn Muhammad al-Dadisi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled
