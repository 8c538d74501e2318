- id: al-udad-al-qawiyya-li-daf-al-makhawif-al-yawmiyya
  name:
    ar: العدد القوية لدفع المخاوف اليومية
    en: al-Udad al-Qawiyya li-Daf al-Makhawif al-Yawmiyya
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 7/266
      for:
        - author
    - work: hadiyya
      at: 1/716
      for:
        - name
        - author
    - work: idah
      at: 2/96
      for:
        - name
        - author
  review:
    status: model-labelled
