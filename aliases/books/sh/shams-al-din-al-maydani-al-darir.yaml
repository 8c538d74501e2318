- id: dhukhr-al-tullab-fi-tamhid-qawaid-al-irab
  name:
    ar: ذخر الطلاب في تمهيد قواعد الإعراب
    en: Dhukhr al-Tullab fi Tamhid Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 12/77
      for:
        - name
        - author
    - work: hadiyya
      at: 2/228
      for:
        - author
      says:
        name: ذخر الطلاب في علم الاعراب
    - work: idah
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-lubab-shams-al-din-al-maydani-al-darir
  name:
    ar: تنقيح اللباب لشمس الدين الميداني الضرير
    en: Tanqih al-Lubab li-Shams al-Din al-Maydani al-Darir
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 12/77
      for:
        - name
        - author
    - work: hadiyya
      at: 2/228
      for:
        - name
        - author
    - work: idah
      at: 1/331
      for:
        - name
        - author
  review:
    status: model-labelled
