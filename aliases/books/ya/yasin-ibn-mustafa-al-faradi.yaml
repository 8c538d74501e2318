- id: nusrat-al-mutagharribin
  name:
    ar: نصرة المتغربين عن الأوطان على الظلمة وأهل العدوان
    en: Nusrat al-Mutagharribin an al-Awtan ala al-Zalama wa-Ahl al-Udwan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 13/178
      for:
        - name
        - author
    - work: idah
      at: 2/651
      for:
        - name
        - author
  review:
    status: model-labelled
