- id: minhat-mawla-al-fath
  name:
    ar: منحة مولى الفتح في تجريد زوائد الغاية والشرح
    en: Minhat Mawla al-Fath fi Tajrid Zawa'id al-Ghaya wa-l-Sharh
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nithar-ala-al-izhar
  name:
    ar: النثار على الإظهار
    en: al-Nithar ala al-Izhar
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - izhar-al-asrar
  sources:
    - work: kahhala
      at: 3/267
      for:
        - name
        - author
  review:
    status: model-labelled
