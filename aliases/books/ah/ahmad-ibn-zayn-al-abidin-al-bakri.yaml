- id: rawd-al-mushtaq-wa-bahjat-al-ushshaq
  name:
    ar: روض المشتاق وبهجة العشاق
    en: Rawd al-Mushtaq wa-Bahjat al-Ushshaq
    translit: Rawḍ al-mushtāq wa-bahjat al-ʻushshāq
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/159
      for:
        - name
        - author
    - work: idah
      at: 1/597
      for:
        - author
    - work: kahhala
      at: 1/229
      for:
        - author
  review:
    status: model-labelled
