- id: ihya-al-ijtihad
  name:
    ar: إحياء الاجتهاد
    en: Ihya al-Ijtihad
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-masih
  name:
    ar: السيف الماسح
    en: al-Sayf al-Masih
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/300
      for:
        - name
        - author
  review:
    status: model-labelled
