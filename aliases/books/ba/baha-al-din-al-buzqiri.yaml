- id: baith-al-maghfira-fi-bayan-aqwal-al-wahda
  name:
    ar: باعث المغفرة في بيان أقوال الوحدة
    en: Ba'ith al-Maghfira fi Bayan Aqwal al-Wahda
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/253
      for:
        - name
        - author
    - work: hadiyya
      at: 2/398
      for:
        - name
        - author
  review:
    status: model-labelled
