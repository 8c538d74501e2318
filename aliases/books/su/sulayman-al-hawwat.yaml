- id: al-sirr-al-zahir
  name:
    ar: السر الظاهر فيمن أحرز بفاس الشرف الباهر
    en: al-Sirr al-Zahir Fi-man Ahraza bi-Fas al-Sharaf al-Bahir
    translit: al-Sirr al-ẓāhir fī-man aḥraza bi-Fās al-sharaf al-bāhir
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 4/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-maqsuda-fi-maathir-bani-suda
  name:
    ar: الروضة المقصودة في مآثر بني سودة
    en: al-Rawda al-Maqsuda fi Ma'athir Bani Suda
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/275
      for:
        - name
        - author
    - work: idah
      at: 1/597
      for:
        - author
  review:
    status: model-labelled
