- id: adab-al-nadim
  name:
    ar: أدب النديم
    en: Adab al-Nadim
    translit: Adab al-nadīm
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0360KushajimShacir.AdabNadim
  sources:
    - work: hadiyya
      at: 2/401
      for:
        - name
        - author
    - work: kahhala
      at: 12/159
      for:
        - name
        - author
    - work: tdv
      at: kusacim
      for:
        - name
        - author
    - work: openiti
      at: 0360KushajimShacir.AdabNadim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masayid-wa-al-matarid
  name:
    ar: المصايد والمطارد
    en: al-Masayid wa-l-Matarid
    translit: al-Maṣāyid wa-al-maṭārid
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1459
      for:
        - name
        - author
    - work: kahhala
      at: 12/159
      for:
        - name
        - author
    - work: tdv
      at: kusacim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-al-tarab
  name:
    ar: خصائص الطرب
    en: Khasa'is al-Tarab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/159
      for:
        - name
        - author
    - work: kashf
      at: 1/705
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-kushajim
  name:
    ar: ديوان كشاجم
    en: Diwan Kushajim
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0360KushajimShacir.Diwan
  sources:
    - work: openiti
      at: 0360KushajimShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
