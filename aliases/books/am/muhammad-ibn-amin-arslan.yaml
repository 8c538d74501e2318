- id: haqaiq-al-nima-fi-usul-al-hikma
  name:
    ar: حقائق النعمة في أصول الحكمة
    en: Haqa'iq al-Ni'ma fi Usul al-Hikma
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 9/70
      for:
        - name
        - author
  review:
    status: model-labelled
