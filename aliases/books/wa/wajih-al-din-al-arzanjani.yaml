- id: hadaiq-al-azhar-fi-sharh-mashariq-al-anwar
  name:
    ar: حدائق الأزهار في شرح مشارق الأنوار
    en: Hada'iq al-Azhar fi Sharh Mashariq al-Anwar
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - mashariq-al-anwar-al-saghani
  sources:
    - work: kahhala
      at: 7/295
      for:
        - name
        - author
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: kashf
      at: 1/632
      for:
        - name
        - author
  review:
    status: model-labelled
