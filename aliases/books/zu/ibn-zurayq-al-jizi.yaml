- id: al-nashr-al-mutayyab
  name:
    ar: النشر المطيب في العمل بالربع المجيب
    en: al-Nashr al-Mutayyab fi al-Amal bi-l-Rub al-Mujayyab
    translit: al-Nashr al-muṭayyab fī al-ʻamal bi-al-rubʻ al-mujayyab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
    - work: tdv
      at: ibn-zureyk-el-cizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lafz-al-muharrar
  name:
    ar: اللفظ المحرر في العمل بالربع المقنطر
    en: al-Lafz al-Muharrar fi al-Amal bi-l-Rub al-Muqantar
    translit: al-Lafẓ al-muḥarrar fī al-ʻamal bi-al-rubʻ al-muqanṭar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
    - work: tdv
      at: ibn-zureyk-el-cizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-atir-fi-talkhis-zij-ibn-al-shatir
  name:
    ar: الروض العاطر في تلخيص زيج ابن الشاطر
    en: al-Rawd al-Atir fi Talkhis Zij Ibn al-Shatir
  genres:
    - exact-sciences
  prominence: 1
  relations:
    abridgement-of:
      - al-zij-al-jadid
  sources:
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
    - work: tdv
      at: ibn-zureyk-el-cizi
      for:
        - name
        - author
  review:
    status: model-labelled
