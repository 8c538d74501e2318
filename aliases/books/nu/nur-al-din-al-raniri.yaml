- id: bustan-al-salatin
  name:
    ar: بستان السلاطين
    en: Bustan al-Salatin
    translit: Bustān al-salāṭīn
  language: ms
  genres:
    - history
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of Kings
      - The Garden of the Sultans
  review:
    status: model-labelled

- id: al-sirat-al-mustaqim-li-al-raniri
  name:
    ar: الصراط المستقيم للرانيري
    en: al-Sirat al-Mustaqim li-l-Raniri
  language: ms
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-tibyan-fi-marifat-al-adyan
  name:
    ar: التبيان في معرفة الأديان
    en: al-Tibyan fi Ma'rifat al-Adyan
    translit: al-Tibyān fī maʻrifat al-adyān
  language: ms
  genres:
    - sects
  prominence: 2
  sources:
    - work: tdv
      at: nureddin-er-raniri
      for:
        - name
        - author
  review:
    status: model-labelled
