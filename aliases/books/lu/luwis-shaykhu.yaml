- id: shuara-al-nasraniyya
  name:
    ar: شعراء النصرانية
    en: Shu'ara al-Nasraniyya
  genres:
    - poetry
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: majani-al-adab
  name:
    ar: مجاني الأدب في حدائق العرب
    en: Majani al-Adab
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 8/161
      for:
        - name
        - author
  review:
    status: model-labelled
