- id: ikhtilaf-al-muluk
  name:
    ar: اختلاف الملوك
    en: Ikhtilaf al-Muluk
    translit: Ikhtilāf al-mulūk
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: kahhala
      at: 8/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayd-wa-l-jawarih-al-fath-ibn-khaqan-al-wazir
  name:
    ar: الصيد والجوارح للفتح بن خاقان الوزير
    en: al-Sayd wa-l-Jawarih li-l-Fath ibn Khaqan al-Wazir
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/47
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - author
  review:
    status: model-labelled

- id: al-rawda-wa-l-zahr
  name:
    ar: الروضة والزهر
    en: al-Rawda wa-l-Zahr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/47
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
  review:
    status: model-labelled
