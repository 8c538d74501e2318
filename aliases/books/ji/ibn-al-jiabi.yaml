- id: mawali-al-ashraf-wa-tabaqatuhum
  name:
    ar: موالي الأشراف وطبقاتهم
    en: Mawali al-Ashraf wa-Tabaqatuhum
    translit: Mawālī al-ashrāf wa-ṭabaqātuhum
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - author
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: idah
      at: 2/341
      for:
        - name
        - author
    - work: kahhala
      at: 11/92
      for:
        - author
  review:
    status: model-labelled

- id: musnad-umar-ibn-ali-ibn-abi-talib
  name:
    ar: مسند عمر بن علي بن أبي طالب
    en: Musnad Umar ibn Ali ibn Abi Talib
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 11/92
      for:
        - name
        - author
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: idah
      at: 2/482
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-shia-min-ashab-al-hadith-wa-tabaqatihim
  name:
    ar: كتاب الشيعة من أصحاب الحديث وطبقاتهم
    en: Kitab al-Shi'a min Ashab al-Hadith wa-Tabaqatihim
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: idah
      at: 2/307
      for:
        - name
        - author
  review:
    status: model-labelled
