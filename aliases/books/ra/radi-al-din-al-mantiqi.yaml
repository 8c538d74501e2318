- id: al-taqrir-fi-sharh-al-jami-al-kabir
  name:
    ar: التقرير في شرح الجامع الكبير
    en: al-Taqrir fi Sharh al-Jami al-Kabir
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: hadiyya
      at: 1/15
      for:
        - name
        - author
    - work: idah
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled
