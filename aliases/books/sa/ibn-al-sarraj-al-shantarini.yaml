- id: jawahir-al-adab-wa-dhakhair-al-shuara-wa-al-kuttab
  name:
    ar: جواهر الآداب وذخائر الشعراء والكتاب
    en: Jawahir al-Adab wa-Dhakha'ir al-Shu'ara wa-l-Kuttab
    translit: Jawāhir al-ādāb wa-dhakhāʼir al-shuʻarāʼ wa-al-kuttāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: idah
      at: 1/374
      for:
        - name
        - author
    - work: kahhala
      at: 10/36
      for:
        - name
        - author
    - work: tdv
      at: ibnus-serrac-es-senterini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-albab
  name:
    ar: تلقيح الألباب في عوامل الإعراب
    en: Talqih al-Albab fi Awamil al-I'rab
    translit: Talqīḥ al-albāb fī ʻawāmil al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/480
      for:
        - name
        - author
    - work: kahhala
      at: 10/258
      for:
        - name
        - author
    - work: tdv
      at: ibnus-serrac-es-senterini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-albab
  name:
    ar: تنبيه الألباب على فضائل الإعراب
    en: Tanbih al-Albab ala Fada'il al-I'rab
    translit: Tanbīh al-albāb ʻalá faḍāʼil al-iʻrāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/91
      for:
        - author
      says:
        name: تنبيه الألباب في فضائل الاعراب
    - work: kahhala
      at: 10/258
      for:
        - author
      says:
        name: تنبيه الألباب في فضائل الاعراب
    - work: tdv
      at: ibnus-serrac-es-senterini
      for:
        - name
        - author
  review:
    status: model-labelled
