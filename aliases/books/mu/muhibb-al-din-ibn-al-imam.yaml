- id: tuhfat-al-ahbab-li-qawaid-al-faraid-wa-al-hisab
  name:
    ar: تحفة الأحباب لقواعد الفرائض والحساب
    en: Tuhfat al-Ahbab li-Qawa'id al-Fara'id wa-l-Hisab
    translit: Tuḥfat al-aḥbāb li-qawāʻid al-farāʼiḍ wa-al-ḥisāb
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/286
      for:
        - name
        - author
    - work: idah
      at: 1/238
      for:
        - name
        - author
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-umma
  name:
    ar: تحفة الأمة بأحكام العمة
    en: Tuhfat al-Umma bi-Ahkam al-Imma
    translit: Tuḥfat al-ummah bi-aḥkām al-ʻimmah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/286
      for:
        - name
        - author
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
  review:
    status: model-labelled
