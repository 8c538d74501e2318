- id: al-tawabi-fi-al-sarf
  name:
    ar: التوابع في الصرف
    en: al-Tawabi fi al-Sarf
    translit: al-Tawābiʻ fī al-ṣarf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/503
      for:
        - name
        - author
    - work: hadiyya
      at: 1/202
      for:
        - name
        - author
    - work: kahhala
      at: 2/236
      for:
        - name
        - author
    - work: tdv
      at: karamani-cemaleddin-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-atwar-al-suluk-li-jamal-al-din-ishaq-al-qaramani
  name:
    ar: رسالة في أطوار السلوك لجمال الدين إسحاق القرماني
    en: Risala fi Atwar al-Suluk li-Jamal al-Din Ishaq al-Qaramani
    translit: Risālah fī aṭwār al-sulūk li-Jamāl al-Dīn Isḥāq al-Qaramānī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/846
      for:
        - name
        - author
    - work: hadiyya
      at: 1/202
      for:
        - name
        - author
    - work: kahhala
      at: 2/236
      for:
        - name
        - author
    - work: tdv
      at: karamani-cemaleddin-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-dawaran-al-sufiyya-wa-raqsihim-jamal-al-din-ishaq-al-qaramani
  name:
    ar: رسالة في دوران الصوفية ورقصهم لجمال الدين إسحاق القرماني
    en: Risala fi Dawaran al-Sufiyya wa-Raqsihim li-Jamal al-Din Ishaq al-Qaramani
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/202
      for:
        - name
        - author
    - work: kashf
      at: 1/864
      for:
        - name
        - author
    - work: tdv
      at: karamani-cemaleddin-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
