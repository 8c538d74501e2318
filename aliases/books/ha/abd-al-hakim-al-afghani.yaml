- id: al-taysir-wa-l-tashil-li-fahm-madarik-al-tanzil
  name:
    ar: التيسير والتسهيل لفهم مدارك التنزيل
    en: al-Taysir wa-l-Tashil li-Fahm Madarik al-Tanzil
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-nasafi
  sources:
    - work: kahhala
      at: 5/94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-haqaiq-fi-sharh-kanz-al-daqaiq
  name:
    ar: كشف الحقائق في شرح كنز الدقائق
    en: Kashf al-Haqa'iq fi Sharh Kanz al-Daqa'iq
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - kanz-al-daqaiq
  sources:
    - work: kahhala
      at: 5/94
      for:
        - name
        - author
  review:
    status: model-labelled
