- id: asrar-al-arifin-wa-siyar-al-talibin
  name:
    ar: أسرار العارفين وسير الطالبين
    en: Asrar al-Arifin wa-Siyar al-Talibin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/264
      for:
        - name
        - author
    - work: kashf
      at: 1/83
      for:
        - name
        - author
    - work: tdv
      at: husameddin-bursevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-ahadith-husam-al-din-al-bursawi
  name:
    ar: درر الأحاديث لحسام الدين البرسوي
    en: Durar al-Ahadith li-Husam al-Din al-Bursawi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/264
      for:
        - name
        - author
    - work: idah
      at: 1/463
      for:
        - name
        - author
  review:
    status: model-labelled
