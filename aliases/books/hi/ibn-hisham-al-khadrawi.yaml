- id: al-ifsah-bi-fawaid-al-idah
  name:
    ar: الإفصاح بفوائد الإيضاح
    en: al-Ifsah bi-Fawa'id al-Idah
    translit: al-Ifṣāḥ bi-fawāʼid al-Īḍāḥ
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-idah-al-adudi
  sources:
    - work: hadiyya
      at: 2/124
      for:
        - name
        - author
    - work: kahhala
      at: 12/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-maqal
  name:
    ar: فصل المقال في أبنية الأفعال
    en: Fasl al-Maqal fi Abniyat al-Af'al
    translit: Faṣl al-maqāl fī abniyat al-afʻāl
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/124
      for:
        - name
        - author
    - work: kahhala
      at: 12/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtirah-fi-talkhis-al-idah
  name:
    ar: الاقتراح في تلخيص الإيضاح
    en: al-Iqtirah fi Talkhis al-Idah
  genres:
    - grammar
  prominence: 1
  relations:
    abridgement-of:
      - al-idah-al-adudi
  sources:
    - work: kahhala
      at: 12/113
      for:
        - name
        - author
    - work: idah
      at: 1/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-isbah-fi-sharh-abyat-al-idah
  name:
    ar: غرر الإصباح في شرح أبيات الإيضاح
    en: Ghurar al-Isbah fi Sharh Abyat al-Idah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-idah-al-adudi
  sources:
    - work: kahhala
      at: 12/113
      for:
        - author
    - work: hadiyya
      at: 2/124
      for:
        - name
        - author
  review:
    status: model-labelled
