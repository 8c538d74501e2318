- id: lawami-al-badr-fi-bustan-nazimat-al-zuhr
  name:
    ar: لوامع البدر في بستان ناظمة الزهر
    en: Lawami al-Badr fi Bustan Nazimat al-Zuhr
  genres:
    - quranic-sciences
  prominence: 1
  relations:
    commentary-on:
      - nazimat-al-zuhr
  sources:
    - work: hadiyya
      at: 1/489
      for:
        - author
      says:
        name: لوامع البدر في بستان ناظر الزهر
    - work: idah
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-qurra-al-ashara
  name:
    ar: ميزان القراء العشرة
    en: Mizan al-Qurra al-Ashara
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/123
      for:
        - name
        - author
    - work: hadiyya
      at: 1/489
      for:
        - name
        - author
  review:
    status: model-labelled
