- id: dawhat-al-ward-fi-marifat-al-nard
  name:
    ar: دوحة الورد في معرفة النرد
    en: Dawhat al-Ward fi Ma'rifat al-Nard
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/19
      for:
        - name
        - author
    - work: idah
      at: 1/482
      for:
        - name
        - author
  review:
    status: model-labelled
