- id: irshad-al-mufti
  name:
    ar: إرشاد المفتي إلى جواب المستفتي
    en: Irshad al-Mufti ila Jawab al-Mustafti
    translit: Irshād al-muftī ilá jawāb al-mustaftī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/452
      for:
        - name
        - author
    - work: idah
      at: 1/64
      for:
        - name
        - author
    - work: kahhala
      at: 12/260
      for:
        - name
        - author
  review:
    status: model-labelled
