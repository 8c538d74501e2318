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
