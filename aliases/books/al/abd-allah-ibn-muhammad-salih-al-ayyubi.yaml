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
        - name
        - author
    - work: idah
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled
