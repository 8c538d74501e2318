- id: alaq-al-malawayn-wa-akhlaq-al-akhawayn
  name:
    ar: أعلاق الملوين وأخلاق الأخوين
    en: A'laq al-Malawayn wa-Akhlaq al-Akhawayn
    translit: Aʻlāq al-malawayn wa-akhlāq al-akhawayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/125
      for:
        - name
        - author
    - work: hadiyya
      at: 2/428
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sayqal-al-albab
  name:
    ar: صيقل الألباب
    en: Sayqal al-Albab
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/428
      for:
        - name
        - author
    - work: kashf
      at: 2/1084
      for:
        - name
        - author
  review:
    status: model-labelled
