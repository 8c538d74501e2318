- id: bulugh-al-muna
  name:
    ar: بلوغ المنى في تراجم أهل الغنا
    en: Bulugh al-Muna fi Tarajim Ahl al-Ghina
    translit: Bulūgh al-muná fī tarājim ahl al-ghinā
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
    - work: kahhala
      at: 9/20
      for:
        - name
        - author
    - work: fihrist
      at: work_2018
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashf-al-nabih-min-thaghr-al-tashbih
  name:
    ar: رشف النبيه من ثغر التشبيه
    en: Rashf al-Nabih min Thaghr al-Tashbih
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 9/20
      for:
        - name
        - author
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
  review:
    status: model-labelled
