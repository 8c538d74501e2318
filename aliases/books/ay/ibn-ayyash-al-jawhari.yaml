- id: muqtadab-al-athar
  name:
    ar: مقتضب الأثر في النص على الأئمة الاثني عشر
    en: Muqtadab al-Athar fi al-Nass ala al-A'imma al-Ithnay Ashar
    translit: Muqtaḍab al-athar fī al-naṣṣ ʻalá al-aʼimmah al-ithnay ʻashar
  genres:
    - creed
  prominence: 1
  aliases:
    short-title:
      - مقتضب الأثر
  ids:
    openiti: 0401IbnAyyashJawhari.MuqtadabAthar
  sources:
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: idah
      at: 2/540
      for:
        - name
        - author
    - work: kahhala
      at: 2/126
      for:
        - name
        - author
    - work: openiti
      at: 0401IbnAyyashJawhari.MuqtadabAthar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishtimal-ala-marifat-al-rijal
  name:
    ar: الاشتمال على معرفة الرجال
    en: al-Ishtimal ala Ma'rifat al-Rijal
    translit: al-Ishtimāl ʻalá maʻrifat al-rijāl
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: idah
      at: 2/268
      for:
        - name
        - author
    - work: kahhala
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled
