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
