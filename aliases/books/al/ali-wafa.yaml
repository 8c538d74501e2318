- id: al-kawthar-al-mutra
  name:
    ar: الكوثر المترع من الأبحر الأربع
    en: al-Kawthar al-Mutra min al-Abhur al-Arba
    translit: al-Kawthar al-mutraʻ min al-abḥur al-arbaʻ
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - author
      says:
        name: الكوثر المترع في الأبحر الأربع
    - work: idah
      at: 2/392
      for:
        - author
      says:
        name: الكوثر المترع في الابحر الاربع
    - work: kahhala
      at: 7/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-khazain-al-aliyya
  name:
    ar: مفاتيح الخزائن العلية
    en: Mafatih al-Khaza'in al-Aliyya
    translit: Mafātīḥ al-khazāʼin al-ʻalīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - author
    - work: idah
      at: 2/520
      for:
        - author
    - work: kahhala
      at: 7/231
      for:
        - author
  review:
    status: model-labelled

- id: al-baith-ala-al-khalas-fi-ahwal-al-khawass
  name:
    ar: الباعث على الخلاص في أحوال الخواص
    en: al-Ba'ith ala al-Khalas fi Ahwal al-Khawass
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/231
      for:
        - author
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: idah
      at: 1/161
      for:
        - name
        - author
  review:
    status: model-labelled
