- id: hilyat-al-tiraz
  name:
    ar: حلية الطراز
    en: Hilyat al-Tiraz
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: nataij-al-ahwal
  name:
    ar: نتائج الأحوال في الأقوال والأفعال
    en: Nata'ij al-Ahwal
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 5/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-taammul-fi-al-umur
  name:
    ar: مرآة التأمل في الأمور
    en: Mir'at al-Ta'ammul fi al-Umur
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/55
      for:
        - name
        - author
  review:
    status: model-labelled
