- id: al-tawdih-fi-sharh-muqaddimat-abi-al-layth
  name:
    ar: التوضيح في شرح مقدمة أبي الليث
    en: al-Tawdih fi Sharh Muqaddimat Abi al-Layth
    translit: al-Tawḍīḥ fī sharḥ Muqaddimat Abī al-Layth
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muqaddima-fi-al-salat-li-abi-al-layth-al-samarqandi
  sources:
    - work: hadiyya
      at: 2/433
      for:
        - name
        - author
    - work: kahhala
      at: 12/253
      for:
        - name
        - author
    - work: fihrist
      at: work_1899
      for:
        - name
        - author
  review:
    status: model-labelled
