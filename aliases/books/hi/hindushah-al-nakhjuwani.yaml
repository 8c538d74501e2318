- id: tajarib-al-salaf
  name:
    ar: تجارب السلف
    en: Tajarib al-Salaf
    translit: Tajārib al-salaf
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/344
      for:
        - name
        - author
    - work: hadiyya
      at: 2/511
      for:
        - name
        - author
    - work: kahhala
      at: 13/155
      for:
        - name
        - author
    - work: tdv
      at: hindusah-es-sahibi
      for:
        - name
        - author
    - work: fihrist
      at: work_2808
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawarid-al-adab
  name:
    ar: موارد الأدب
    en: Mawarid al-Adab
    translit: Mawārid al-adab
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/511
      for:
        - name
        - author
    - work: idah
      at: 2/598
      for:
        - name
        - author
    - work: kahhala
      at: 13/155
      for:
        - name
        - author
    - work: tdv
      at: hindusah-es-sahibi
      for:
        - name
        - author
    - work: fihrist
      at: work_3984
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sihah-al-ajam
  name:
    ar: صحاح العجم
    en: Sihah al-Ajam
  attribution: disputed
  attribution_note: The dictionary is ascribed to Hindushah, but the ascription is disputed.
  language: fa
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/511
      for:
        - name
        - author
    - work: kashf
      at: 2/1074
      for:
        - name
        - author
  review:
    status: model-labelled
