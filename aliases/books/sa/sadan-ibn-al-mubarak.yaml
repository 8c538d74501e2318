- id: al-aradin-wa-al-miyah-wa-al-jibal-wa-al-bihar
  name:
    ar: الأرضين والمياه والجبال والبحار
    en: al-Aradin wa-l-Miyah wa-l-Jibal wa-l-Bihar
    translit: al-Araḍīn wa-al-miyāh wa-al-jibāl wa-al-biḥār
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/384
      for:
        - author
      says:
        name: كتاب الأرض والمياه والجبال والبحار
    - work: idah
      at: 2/265
      for:
        - author
      says:
        name: كتاب الأرض والمياه والجبال والبحار
    - work: kahhala
      at: 4/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuhush-li-sadan-ibn-al-mubarak
  name:
    ar: الوحوش لسعدان بن المبارك
    en: al-Wuhush li-Sa'dan ibn al-Mubarak
    translit: al-Wuḥūsh li-Saʻdān ibn al-Mubārak
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
    - work: idah
      at: 2/348
      for:
        - name
        - author
    - work: kahhala
      at: 4/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-sadan-ibn-al-mubarak
  name:
    ar: خلق الإنسان لسعدان بن المبارك
    en: Khalq al-Insan li-Sa'dan ibn al-Mubarak
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 4/214
      for:
        - name
        - author
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
  review:
    status: model-labelled
