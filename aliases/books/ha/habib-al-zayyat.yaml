- id: khazain-al-kutub
  name:
    ar: خزائن الكتب في دمشق وضواحيها
    en: Khaza'in al-Kutub fi Dimashq wa-Dawahiha
    translit: Khazāʼin al-kutub fī Dimashq wa-ḍawāḥīhā
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: kahhala
      at: 3/186
      for:
        - name
        - author
    - work: tdv
      at: zeyyat-habib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khabaya-al-zawaya-min-tarikh-saydnaya
  name:
    ar: خبايا الزوايا من تاريخ صيدنايا
    en: Khabaya al-Zawaya min Tarikh Saydnaya
    translit: Khabāyā al-zawāyā min tārīkh Ṣaydnāyā
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/186
      for:
        - author
      says:
        name: خبايا الزوايا في تاريخ صيدنايا
  review:
    status: model-labelled

- id: al-salib-fi-al-islam
  name:
    ar: الصليب في الإسلام
    en: al-Salib fi al-Islam
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/186
      for:
        - name
        - author
    - work: tdv
      at: zeyyat-habib
      for:
        - name
        - author
  review:
    status: model-labelled
