- id: mafatih-al-ijaz
  name:
    ar: مفاتيح الإعجاز في شرح گلشن راز
    en: Mafatih al-I'jaz fi Sharh Gulshan-i Raz
    translit: Mafātīḥ al-iʻjāz fī sharḥ Gulshan-i rāz
  language: fa
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - gulshan-i-raz
  sources:
    - work: tdv
      at: lahici-muhammed-b-yahya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-shuhud
  name:
    ar: أسرار الشهود
    en: Asrar al-Shuhud
    translit: Asrār al-shuhūd
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: lahici-muhammed-b-yahya
      for:
        - name
        - author
  review:
    status: model-labelled
