- id: al-nayruz-wa-al-mihrajan
  name:
    ar: النيروز والمهرجان
    en: al-Nayruz wa-l-Mihrajan
    translit: al-Nayrūz wa-al-Mihrajān
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1468
      for:
        - name
        - author
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: kahhala
      at: 7/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lafz-al-muhit-bi-naqd-ma-lafaza-bihi-al-laqit
  name:
    ar: اللفظ المحيط بنقض ما لفظ به اللقيط
    en: al-Lafz al-Muhit bi-Naqd Ma Lafaza bihi al-Laqit
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/256
      for:
        - author
      says:
        name: اللفظ المحيط ببعض ما لفظ به اللقيط
    - work: kashf
      at: 2/1559
      for:
        - name
        - author
  review:
    status: model-labelled
