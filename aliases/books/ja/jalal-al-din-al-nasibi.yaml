- id: al-ibtihaj-fi-sharh-al-minhaj-jalal-al-din-al-nasibi
  name:
    ar: الابتهاج في شرح المنهاج لجلال الدين النصيبي
    en: al-Ibtihaj fi Sharh al-Minhaj li-Jalal al-Din al-Nasibi
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 11/92
      for:
        - name
        - author
  review:
    status: model-labelled
