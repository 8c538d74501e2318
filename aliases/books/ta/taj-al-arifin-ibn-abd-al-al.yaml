- id: al-zulaf-wa-l-qurba-fi-tamir-ma-saqata-min-al-kaba
  name:
    ar: الزلف والقربة في تعمير ما سقط من الكعبة
    en: al-Zulaf wa-l-Qurba fi Ta'mir Ma Saqata min al-Ka'ba
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 3/88
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
    - work: idah
      at: 1/614
      for:
        - name
        - author
  review:
    status: model-labelled
