- id: al-nafahat-al-miskiyya
  name:
    ar: النفحات المسكية في ذكر مناقب السادة البكرية
    en: al-Nafahat al-Miskiyya fi Dhikr Manaqib al-Sada al-Bakriyya
    translit: al-Nafaḥāt al-miskīyah fī dhikr manāqib al-sādah al-Bakrīyah
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/424
      for:
        - name
        - author
    - work: idah
      at: 2/666
      for:
        - name
        - author
    - work: kahhala
      at: 12/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya-fi-manaqib-al-sada-al-khudayriyya
  name:
    ar: الفتوحات الربانية في مناقب السادة الخضيرية
    en: al-Futuhat al-Rabbaniyya fi Manaqib al-Sada al-Khudayriyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/215
      for:
        - name
        - author
    - work: idah
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled
