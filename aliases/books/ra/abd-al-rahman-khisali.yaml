- id: tarjih-al-bayyinat-abd-al-rahman-khisali
  name:
    ar: ترجيح البينات لعبد الرحمن خصالي
    en: Tarjih al-Bayyinat li-Abd al-Rahman Khisali
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 1/281
      for:
        - name
        - author
  review:
    status: model-labelled
