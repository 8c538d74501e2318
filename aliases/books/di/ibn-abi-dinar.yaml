- id: hidayat-al-mutaallim
  name:
    ar: هداية المتعلم في آداب التعلم
    en: Hidayat al-Muta'allim fi Adab al-Ta'allum
    translit: Hidāyat al-mutaʻallim fī ādāb al-taʻallum
  genres:
    - piety
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebu-dinar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munis-fi-akhbar-ifriqiyya-wa-tunis
  name:
    ar: المؤنس في أخبار إفريقية وتونس
    en: al-Mu'nis fi Akhbar Ifriqiyya wa-Tunis
    translit: al-Muʼnis fī akhbār Ifrīqīyah wa-Tūnis
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebu-dinar
      for:
        - name
        - author
  review:
    status: model-labelled
