- id: al-manhaj-al-qawim-fi-fawaid-tataallaqu-bi-al-quran-al-karim
  name:
    ar: المنهج القويم في فوائد تتعلق بالقرآن الكريم
    en: al-Manhaj al-Qawim fi Fawa'id Tata'allaqu bi-l-Qur'an al-Karim
    translit: al-Manhaj al-qawīm fī fawāʼid tataʻallaqu bi-al-Qurʼān al-karīm
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1883
      for:
        - name
        - author
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamar-al-jani
  name:
    ar: الثمر الجني في الأدب السني
    en: al-Thamar al-Jani fi al-Adab al-Sani
    translit: al-Thamar al-janī fī al-adab al-sanī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/524
      for:
        - name
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: kahhala
      at: 10/144
      for:
        - name
        - author
  review:
    status: model-labelled
