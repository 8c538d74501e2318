- id: al-tahqiq-al-bahir-sharh-al-ashbah-wa-l-nazair
  name:
    ar: التحقيق الباهر شرح الأشباه والنظائر
    en: al-Tahqiq al-Bahir Sharh al-Ashbah wa-l-Naza'ir
  genres:
    - legal-maxims
  prominence: 2
  relations:
    commentary-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: kahhala
      at: 12/90
      for:
        - author
      says:
        name: التحقيق الباهر في الأشباه والنظائر
    - work: hadiyya
      at: 2/356
      for:
        - name
        - author
    - work: idah
      at: 1/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siham-al-maniyya-ala-munkir-taaddud-al-arshadiyya
  name:
    ar: سهام المنية على منكر تعدد الأرشدية
    en: Siham al-Maniyya ala Munkir Ta'addud al-Arshadiyya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/90
      for:
        - name
        - author
    - work: hadiyya
      at: 2/356
      for:
        - name
        - author
    - work: idah
      at: 2/31
      for:
        - name
        - author
  review:
    status: model-labelled
