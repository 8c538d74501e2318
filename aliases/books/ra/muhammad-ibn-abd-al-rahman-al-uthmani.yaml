- id: rahmat-al-umma
  name:
    ar: رحمة الأمة في اختلاف الأئمة
    en: Rahmat al-Umma fi Ikhtilaf al-A'imma
    translit: Raḥmat al-ummah fī ikhtilāf al-aʼimmah
  genres:
    - general-fiqh
  prominence: 3
  sources:
    - work: kashf
      at: 1/836
      for:
        - name
        - author
    - work: hadiyya
      at: 2/170
      for:
        - name
        - author
    - work: kahhala
      at: 10/138
      for:
        - name
        - author
    - work: tdv
      at: osmani-hatib
      for:
        - name
        - author
    - work: fihrist
      at: work_977
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-al-kubra
  name:
    ar: طبقات الفقهاء الكبرى
    en: Tabaqat al-Fuqaha al-Kubra
    translit: Ṭabaqāt al-fuqahāʼ al-kubrá
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: osmani-hatib
      for:
        - name
        - author
  review:
    status: model-labelled
