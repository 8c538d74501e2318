- id: tahrir-al-abhath
  name:
    ar: تحرير الأبحاث في الكلام على حديث حبب إلي من دنياكم ثلاث
    en: Tahrir al-Abhath fi al-Kalam ala Hadith Hubbiba Ilayya min Dunyakum Thalath
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 6/199
      for:
        - name
        - author
    - work: hadiyya
      at: 1/632
      for:
        - name
        - author
    - work: idah
      at: 1/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-hadiya-ila-itiqad-al-firqa-al-najiya
  name:
    ar: الرسالة الهادية إلى اعتقاد الفرقة الناجية
    en: al-Risala al-Hadiya ila I'tiqad al-Firqa al-Najiya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/199
      for:
        - author
      says:
        name: الرسالة الهادية إلى إلى اعتقاد الفرقة الناجية
    - work: hadiyya
      at: 1/632
      for:
        - name
        - author
    - work: idah
      at: 1/571
      for:
        - name
        - author
  review:
    status: model-labelled
