- id: al-inaya-bi-shan-al-hidaya
  name:
    ar: العناية بشأن الهداية
    en: al-Inaya bi-Sha'n al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/157
      for:
        - name
        - author
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: idah
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-sharia-fi-sharh-manar-al-anwar
  name:
    ar: منهاج الشريعة في شرح منار الأنوار
    en: Minhaj al-Shari'a fi Sharh Manar al-Anwar
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: kashf
      at: 2/1872
      for:
        - name
        - author
  review:
    status: model-labelled
