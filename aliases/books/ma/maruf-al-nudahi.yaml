- id: zad-al-maad-fi-masail-al-itiqad
  name:
    ar: زاد المعاد في مسائل الاعتقاد
    en: Zad al-Ma'ad fi Masa'il al-I'tiqad
    translit: Zād al-maʻād fī masāʼil al-iʻtiqād
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/607
      for:
        - name
        - author
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-nadid-fi-qawaid-al-tajwid
  name:
    ar: الجوهر النضيد في قواعد التجويد
    en: al-Jawhar al-Nadid fi Qawa'id al-Tajwid
    translit: al-Jawhar al-naḍīd fī qawāʻid al-tajwīd
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/384
      for:
        - name
        - author
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-qulub-fi-madih-habib-allam-al-ghuyub
  name:
    ar: تنوير القلوب في مديح حبيب علام الغيوب
    en: Tanwir al-Qulub fi Madih Habib Allam al-Ghuyub
    translit: Tanwīr al-qulūb fī madīḥ ḥabīb ʻAllām al-ghuyūb
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/334
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-nazm-qawaid-al-irab
  name:
    ar: الإغراب في نظم قواعد الإعراب
    en: al-Ighrab fi Nazm Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - al-irab-an-qawaid-al-irab
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarsif-al-mabani-fi-nazm-tasrif-al-zanjani
  name:
    ar: ترصيف المباني في نظم تصريف الزنجاني
    en: Tarsif al-Mabani fi Nazm Tasrif al-Zanjani
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - tasrif-al-izzi
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatr-al-arid-fi-ilm-al-faraid
  name:
    ar: قطر العارض في علم الفرائض
    en: Qatr al-Arid fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
  review:
    status: model-labelled
