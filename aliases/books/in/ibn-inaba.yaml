- id: umdat-al-talib-fi-ansab-al-abi-talib
  name:
    ar: عمدة الطالب في أنساب آل أبي طالب
    en: Umdat al-Talib fi Ansab Al Abi Talib
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/124
      for:
        - author
  review:
    status: model-labelled

- id: bahr-al-ansab-ibn-inaba
  name:
    ar: بحر الأنساب لابن عنبة
    en: Bahr al-Ansab li-Ibn Inaba
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 2/6
      for:
        - name
        - author
    - work: hadiyya
      at: 1/124
      for:
        - name
        - author
  review:
    status: model-labelled
