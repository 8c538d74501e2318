- id: al-kafi-fi-marifat-ulama-madhhab-al-shafii
  name:
    ar: الكافي في معرفة علماء مذهب الشافعي
    en: al-Kafi fi Ma'rifat Ulama Madhhab al-Shafi'i
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/153
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - author
      says:
        name: كتاب الكافي في معرفة علماء الشافعي
    - work: idah
      at: 2/259
      for:
        - name
        - author
  review:
    status: model-labelled
