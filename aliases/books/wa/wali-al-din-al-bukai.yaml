- id: siraj-al-umma-fi-manaqib-al-aimma
  name:
    ar: سراج الأمة في مناقب الأئمة
    en: Siraj al-Umma fi Manaqib al-A'imma
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/168
      for:
        - name
        - author
    - work: hadiyya
      at: 2/501
      for:
        - name
        - author
    - work: idah
      at: 2/6
      for:
        - name
        - author
  review:
    status: model-labelled
