- id: al-uss-al-jamil-bi-ikhtisar-al-uns-al-jalil
  name:
    ar: الأس الجميل باختصار الأنس الجليل
    en: al-Uss al-Jamil bi-Ikhtisar al-Uns al-Jalil
  genres:
    - history
  prominence: 1
  relations:
    abridgement-of:
      - al-uns-al-jalil
  sources:
    - work: kahhala
      at: 12/178
      for:
        - name
        - author
    - work: idah
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husul-al-faraj-wa-hulul-al-farah
  name:
    ar: حصول الفرج وحلول الفرح
    en: Husul al-Faraj wa-Hulul al-Farah
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 12/178
      for:
        - name
        - author
    - work: idah
      at: 1/407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-abna-min-ahadith-khatam-al-anbiya
  name:
    ar: تنبيه الأبناء من أحاديث خاتم الأنبياء
    en: Tanbih al-Abna min Ahadith Khatam al-Anbiya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/178
      for:
        - name
        - author
    - work: idah
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled
