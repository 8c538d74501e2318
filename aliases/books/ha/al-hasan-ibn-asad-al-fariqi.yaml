- id: al-ifsah-fi-sharh-abyat-mushkilat-al-irab
  name:
    ar: الإفصاح في شرح أبيات مشكلة الإعراب
    en: al-Ifsah fi Sharh Abyat Mushkilat al-I'rab
    translit: al-Ifṣāḥ fī sharḥ abyāt mushkilat al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kahhala
      at: 3/206
      for:
        - name
        - author
    - work: tdv
      at: fariki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-luma-li-al-hasan-ibn-asad-al-fariqi
  name:
    ar: شرح اللمع للحسن بن أسد الفارقي
    en: Sharh al-Luma li-l-Hasan ibn Asad al-Fariqi
    translit: Sharḥ al-Lumaʻ lil-Ḥasan ibn Asad al-Fāriqī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: tdv
      at: fariki
      for:
        - name
        - author
  review:
    status: model-labelled
