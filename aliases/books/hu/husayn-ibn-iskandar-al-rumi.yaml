- id: al-jawhara-al-munifa
  name:
    ar: الجوهرة المنيفة في شرح وصية الإمام أبي حنيفة
    en: al-Jawhara al-Munifa fi Sharh Wasiyyat al-Imam Abi Hanifa
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - wasiyyat-abi-hanifa
  sources:
    - work: kahhala
      at: 3/314
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 1/386
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-muhimmat-al-diniyya
  name:
    ar: مجمع المهمات الدينية على مذهب السادة الحنفية
    en: Majma al-Muhimmat al-Diniyya ala Madhhab al-Sada al-Hanafiyya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/314
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 2/436
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-tajwid
  name:
    ar: لباب التجويد
    en: Lubab al-Tajwid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 3/314
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 2/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-munir-fi-sharh-al-tanwir
  name:
    ar: الجوهر المنير في شرح التنوير
    en: al-Jawhar al-Munir fi Sharh al-Tanwir
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tanwir-al-absar
  sources:
    - work: kahhala
      at: 3/314
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled
