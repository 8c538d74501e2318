- id: tafsir-surat-al-qadr-li-muayyad-zadah
  name:
    ar: تفسير سورة القدر لمؤيد زاده
    en: Tafsir Surat al-Qadr li-Mu'ayyad Zadah
    translit: Tafsīr Sūrat al-Qadr li-Muʼayyad Zādah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/450
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: kahhala
      at: 5/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-hall-al-shubha-al-amma
  name:
    ar: رسالة في حل الشبهة العامة
    en: Risala fi Hall al-Shubha al-Amma
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/155
      for:
        - name
        - author
    - work: kashf
      at: 1/861
      for:
        - name
        - author
    - work: tdv
      at: mueyyedzade-abdurrahman-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-juz-alladhi-la-yatajazza-muayyad-zadah
  name:
    ar: رسالة في الجزء الذي لا يتجزأ لمؤيد زاده
    en: Risala fi al-Juz alladhi la Yatajazza li-Mu'ayyad Zadah
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 5/155
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: kashf
      at: 1/857
      for:
        - name
        - author
  review:
    status: model-labelled
