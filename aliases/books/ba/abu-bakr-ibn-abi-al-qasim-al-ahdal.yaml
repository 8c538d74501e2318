- id: al-ahsab-al-aliyya-fi-al-ansab-al-ahdaliyya
  name:
    ar: الأحساب العلية في الأنساب الأهدلية
    en: al-Ahsab al-Aliyya fi al-Ansab al-Ahdaliyya
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-l-ilam
  name:
    ar: البيان والإعلام بمهمات أحكام أركان الإسلام
    en: al-Bayan wa-l-I'lam bi-Muhimmat Ahkam Arkan al-Islam
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-bahira
  name:
    ar: الدرة الباهرة في التحدث بشيء من نعم الله الباطنة والظاهرة
    en: al-Durra al-Bahira fi al-Tahadduth bi-Shay' min Ni'am Allah al-Batina wa-l-Zahira
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/456
      for:
        - name
        - author
  review:
    status: model-labelled
