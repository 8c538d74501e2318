- id: nuzhat-al-nazar-fi-al-amal-bi-al-shams-wa-al-qamar
  name:
    ar: نزهة النظر في العمل بالشمس والقمر
    en: Nuzhat al-Nazar fi al-Amal bi-l-Shams wa-l-Qamar
    translit: Nuzhat al-naẓar fī al-ʻamal bi-al-shams wa-al-qamar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1949
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: kahhala
      at: 5/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasilat-al-tullab
  name:
    ar: وسيلة الطلاب في استخراج الأعمال بالحساب
    en: Wasilat al-Tullab fi Istikhraj al-A'mal bi-l-Hisab
    translit: Wasīlat al-ṭullāb fī istikhrāj al-aʻmāl bi-al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/2010
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: kahhala
      at: 5/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-muntathirat
  name:
    ar: الدرر المنتثرات في العمل بربع المقنطرات
    en: al-Durar al-Muntathirat fi al-Amal bi-Rub al-Muqantarat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/261
      for:
        - author
    - work: hadiyya
      at: 1/583
      for:
        - author
    - work: kashf
      at: 1/749
      for:
        - author
  review:
    status: model-labelled

- id: qatf-al-zaharat-fi-al-amal-bi-rub-al-muqantarat
  name:
    ar: قطف الزهرات في العمل بربع المقنطرات
    en: Qatf al-Zaharat fi al-Amal bi-Rub al-Muqantarat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/583
      for:
        - name
        - author
    - work: idah
      at: 2/236
      for:
        - name
        - author
  review:
    status: model-labelled
