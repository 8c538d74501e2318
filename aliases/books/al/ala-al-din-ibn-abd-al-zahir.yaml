- id: marati-al-ghizlan-li-ala-al-din-ibn-abd-al-zahir
  name:
    ar: مراتع الغزلان لعلاء الدين ابن عبد الظاهر
    en: Marati al-Ghizlan li-Ala al-Din Ibn Abd al-Zahir
    translit: Marātiʻ al-ghizlān li-ʻAlāʼ al-Dīn Ibn ʻAbd al-Ẓāhir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1650
      for:
        - name
        - author
    - work: hadiyya
      at: 1/717
      for:
        - name
        - author
    - work: kahhala
      at: 7/212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufakharat-al-sayf-wa-l-rumh
  name:
    ar: مفاخرة السيف والرمح
    en: Mufakharat al-Sayf wa-l-Rumh
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/717
      for:
        - name
        - author
    - work: kashf
      at: 2/1758
      for:
        - name
        - author
  review:
    status: model-labelled
