- id: sawb-al-ghamama
  name:
    ar: صوب الغمامة في إرسال طرف العمامة
    en: Sawb al-Ghamama fi Irsal Taraf al-Imama
    translit: Ṣawb al-ghamāmah fī irsāl ṭaraf al-ʻimāmah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1083
      for:
        - name
        - author
    - work: hadiyya
      at: 2/222
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-serif-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musamara-fi-sharh-al-musayara
  name:
    ar: المسامرة في شرح المسايرة
    en: al-Musamara fi Sharh al-Musayara
    translit: al-Musāmarah fī sharḥ al-Musāyarah
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-musayara
  sources:
    - work: hadiyya
      at: 2/223
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-serif-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraid-fi-hall-sharh-al-aqaid
  name:
    ar: الفرائد في حل شرح العقائد
    en: al-Fara'id fi Hall Sharh al-Aqa'id
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-aqaid-al-nasafiyya
  sources:
    - work: hadiyya
      at: 2/222
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-serif-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled
