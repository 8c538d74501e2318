- id: qisas-al-anbiya-li-ibn-al-jabbab
  name:
    ar: قصص الأنبياء لابن الجباب
    en: Qisas al-Anbiya li-Ibn al-Jabbab
    translit: Qiṣaṣ al-anbiyāʼ li-Ibn al-Jabbāb
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - name
        - author
    - work: idah
      at: 2/228
      for:
        - name
        - author
  review:
    status: model-labelled
