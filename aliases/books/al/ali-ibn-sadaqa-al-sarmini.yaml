- id: durar-al-abkar-fi-wasf-al-safwa-al-akhyar
  name:
    ar: درر الأبكار في وصف الصفوة الأخيار
    en: Durar al-Abkar fi Wasf al-Safwa al-Akhyar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/111
      for:
        - name
        - author
    - work: hadiyya
      at: 1/729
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
