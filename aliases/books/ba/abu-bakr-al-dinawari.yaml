- id: al-mujalasa-wa-jawahir-al-ilm
  name:
    ar: المجالسة وجواهر العلم
    en: al-Mujalasa wa-Jawahir al-Ilm
  genres:
    - literature
    - piety
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - المجالسة
  editions:
    - shamela: 9948
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: جمعية التربية الإسلامية
      year: 1419/1998
      volumes: 10
  ids:
    openiti: 0333IbnMarwanDinawari.MujalasaWaJawahirCilm
  sources:
    - work: hadiyya
      at: 1/55
      for:
        - name
        - author
    - work: kahhala
      at: 2/174
      for:
        - author
    - work: zirikli
      at: أبو بكر الدينوري
      for:
        - name
        - author
  review:
    status: model-labelled
