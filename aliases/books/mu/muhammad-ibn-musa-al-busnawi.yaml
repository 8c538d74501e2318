- id: hashiya-ala-anwar-al-tanzil-li-muhammad-ibn-musa-al-busnawi
  name:
    ar: حاشية على أنوار التنزيل لمحمد بن موسى البوسنوي
    en: Hashiya ala Anwar al-Tanzil li-Muhammad ibn Musa al-Busnawi
    translit: Ḥāshiyah ʻalá Anwār al-tanzīl li-Muḥammad ibn Mūsá al-Būsnawī
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: tdv
      at: bosnevi
      for:
        - name
        - author
  review:
    status: model-labelled
