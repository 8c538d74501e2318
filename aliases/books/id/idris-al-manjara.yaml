- id: adhb-al-mawarid
  name:
    ar: عذب الموارد في رفع الأسانيد
    en: Adhb al-Mawarid fi Raf al-Asanid
    translit: ʻAdhb al-mawārid fī rafʻ al-asānīd
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: tdv
      at: mencere
      for:
        - name
        - author
  review:
    status: model-labelled
