- id: al-kawakib-al-durriyya-ala-matn-al-izziyya
  name:
    ar: الكواكب الدرية على متن العزية
    en: al-Kawakib al-Durriyya ala Matn al-Izziyya
    translit: al-Kawākib al-durrīyah ʻalá matn al-ʻIzzīyah
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 6/167
      for:
        - name
        - author
    - work: tdv
      at: sernubi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-salik-ila-alfiyyat-ibn-malik-li-al-sharnubi
  name:
    ar: إرشاد السالك إلى ألفية ابن مالك للشرنوبي
    en: Irshad al-Salik ila Alfiyyat Ibn Malik li-l-Sharnubi
    translit: Irshād al-sālik ilá Alfīyat Ibn Mālik lil-Sharnūbī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: kahhala
      at: 6/167
      for:
        - name
        - author
    - work: tdv
      at: sernubi
      for:
        - name
        - author
  review:
    status: model-labelled
