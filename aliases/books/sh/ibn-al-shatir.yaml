- id: nihayat-al-sul-fi-tashih-al-usul
  name:
    ar: نهاية السول في تصحيح الأصول
    en: Nihayat al-Sul fi Tashih al-Usul
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - author
  review:
    status: model-labelled

- id: al-zij-al-jadid
  name:
    ar: الزيج الجديد
    en: al-Zij al-Jadid
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3528
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naf-al-amm
  name:
    ar: النفع العام في العمل بالربع التام
    en: al-Naf al-Amm fi al-Amal bi-l-Rub al-Tamm
    translit: al-Nafʻ al-ʻāmm fī al-ʻamal bi-al-rubʻ al-tāmm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1969
      for:
        - name
        - author
    - work: hadiyya
      at: 1/725
      for:
        - author
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
    - work: tdv
      at: ibnus-satir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashia-al-lamia
  name:
    ar: الأشعة اللامعة في العمل بالآلة الجامعة
    en: al-Ashi''a al-Lami'a fi al-Amal bi-l-Ala al-Jami'a
    translit: al-Ashiʻʻah al-lāmiʻah fī al-ʻamal bi-al-ālah al-jāmiʻah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/105
      for:
        - name
        - author
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
    - work: tdv
      at: ibnus-satir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-sami
  name:
    ar: نزهة السامع في العمل بالربع الجامع
    en: Nuzhat al-Sami fi al-Amal bi-l-Rub al-Jami
    translit: Nuzhat al-sāmiʻ fī al-ʻamal bi-al-rubʻ al-jāmiʻ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: idah
      at: 2/639
      for:
        - name
        - author
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-mughayyab
  name:
    ar: كشف المغيب في الحساب بالربع المجيب
    en: Kashf al-Mughayyab fi al-Hisab bi-l-Rub al-Mujayyab
    translit: Kashf al-mughayyab fī al-ḥisāb bi-al-rubʻ al-mujayyab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - author
      says:
        name: كشف المغيب في العمل بالربع المجيب
    - work: idah
      at: 2/368
      for:
        - name
        - author
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ghayat
  name:
    ar: نهاية الغايات في الأعمال الفلكيات
    en: Nihayat al-Ghayat fi al-A'mal al-Falakiyyat
    translit: Nihāyat al-ghāyāt fī al-aʻmāl al-falakīyāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-satir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thimar-al-yania-min-qutuf-al-ala-al-jamia
  name:
    ar: الثمار اليانعة من قطوف الآلة الجامعة
    en: al-Thimar al-Yani'a min Qutuf al-Ala al-Jami'a
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/8
      for:
        - name
        - author
  review:
    status: model-labelled
