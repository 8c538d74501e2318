- id: al-islah-wa-al-idah
  name:
    ar: الإصلاح والإيضاح في النحو
    en: al-Islah wa-l-Idah fi al-Nahw
    translit: al-Iṣlāḥ wa-al-īḍāḥ fī al-naḥw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/109
      for:
        - name
        - author
    - work: hadiyya
      at: 2/43
      for:
        - name
        - author
    - work: kahhala
      at: 8/211
      for:
        - name
        - author
  review:
    status: model-labelled
