- id: al-alaq-al-khatira
  name:
    ar: الأعلاق الخطيرة في ذكر أمراء الشام والجزيرة
    en: al-A'laq al-Khatira
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - الأعلاق الخطيرة
  editions:
    - shamela: 758
  sources:
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-malik-al-zahir
  name:
    ar: تاريخ الملك الظاهر
    en: Tarikh al-Malik al-Zahir
    translit: Tārīkh al-Malik al-Ẓāhir
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0684IbnShaddad.TarikhMalikZahir
  sources:
    - work: openiti
      at: 0684IbnShaddad.TarikhMalikZahir
      for:
        - name
        - author
  review:
    status: model-labelled
