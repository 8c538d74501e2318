- id: surur-al-sarair-wa-fushat-al-arwah-wa-rahat-al-qulub-wa-l-ashbah
  name:
    ar: سرور السرائر وفسحة الأرواح وراحة القلوب والأشباح
    en: Surur al-Sara'ir wa-Fushat al-Arwah wa-Rahat al-Qulub wa-l-Ashbah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/196
      for:
        - name
        - author
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: idah
      at: 2/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: afiyat-al-batin-wa-salamat-al-din
  name:
    ar: عافية الباطن وسلامة الدين
    en: Afiyat al-Batin wa-Salamat al-Din
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/196
      for:
        - name
        - author
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
    - work: idah
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled
