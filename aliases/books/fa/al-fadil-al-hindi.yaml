- id: kashf-al-litham-an-qawaid-al-ahkam
  name:
    ar: كشف اللثام عن قواعد الأحكام
    en: Kashf al-Litham an Qawa'id al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  sources:
    - work: idah
      at: 2/366
      for:
        - name
        - author
    - work: hadiyya
      at: 2/318
      for:
        - name
        - author
    - work: kahhala
      at: 9/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manahij-al-sawiyya
  name:
    ar: المناهج السوية في شرح الروضة البهية
    en: al-Manahij al-Sawiyya fi Sharh al-Rawda al-Bahiyya
    translit: al-Manāhij al-sawīyah fī sharḥ al-Rawḍah al-bahīyah
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-rawda-al-bahiyya
  sources:
    - work: hadiyya
      at: 2/318
      for:
        - author
    - work: idah
      at: 2/564
      for:
        - author
      says:
        name: المناهج السوية في الروضة البهية شرح اللمعة الدمشقية
    - work: kahhala
      at: 9/212
      for:
        - author
      says:
        name: المناهج السوية في الروضة البهية في شرح اللمعة الدمشقية
  review:
    status: model-labelled

- id: munyat-al-haris
  name:
    ar: منية الحريص على فهم شرح التلخيص
    en: Munyat al-Haris ala Fahm Sharh al-Talkhis
    translit: Munyat al-ḥarīṣ ʻalá fahm sharḥ al-Talkhīṣ
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/318
      for:
        - name
        - author
    - work: idah
      at: 2/596
      for:
        - name
        - author
    - work: kahhala
      at: 9/212
      for:
        - name
        - author
  review:
    status: model-labelled
