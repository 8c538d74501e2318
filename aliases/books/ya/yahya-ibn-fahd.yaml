- id: al-dalail-ila-marifat-al-awail
  name:
    ar: الدلائل إلى معرفة الأوائل
    en: al-Dala'il ila Ma'rifat al-Awa'il
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: idah
      at: 1/477
      for:
        - name
        - author
  review:
    status: model-labelled
