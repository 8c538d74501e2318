- id: nuzhat-al-khawatir-li-yuhanna-abkariyus
  name:
    ar: نزهة الخواطر ليوحنا أبكاريوس
    en: Nuzhat al-Khawatir li-Yuhanna Abkariyus
    translit: Nuzhat al-khawāṭir li-Yūḥannā Abkāriyūs
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
    - work: kahhala
      at: 13/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qamus-inkilizi-arabi-li-yuhanna-abkariyus
  name:
    ar: قاموس إنكليزي عربي ليوحنا أبكاريوس
    en: Qamus Inkilizi Arabi li-Yuhanna Abkariyus
    translit: Qāmūs Inkilīzī ʻArabī li-Yūḥannā Abkāriyūs
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
    - work: kahhala
      at: 13/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatf-al-zuhur-fi-tarikh-al-duhur
  name:
    ar: قطف الزهور في تاريخ الدهور
    en: Qatf al-Zuhur fi Tarikh al-Duhur
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/265
      for:
        - name
        - author
    - work: idah
      at: 2/236
      for:
        - name
        - author
  review:
    status: model-labelled
