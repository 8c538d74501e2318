- id: riyad-al-hadaiq-fi-sharh-kunuz-al-haqaiq
  name:
    ar: رياض الحدائق في شرح كنوز الحقائق
    en: Riyad al-Hada'iq fi Sharh Kunuz al-Haqa'iq
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - kunuz-al-haqaiq
  sources:
    - work: kahhala
      at: 7/316
      for:
        - name
        - author
    - work: idah
      at: 1/600
      for:
        - author
  review:
    status: model-labelled
