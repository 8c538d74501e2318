- id: al-rihla-al-halabiyya-fadl-allah-al-muhibbi
  name:
    ar: الرحلة الحلبية لفضل الله المحبي
    en: al-Rihla al-Halabiyya li-Fadl Allah al-Muhibbi
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-rumiyya-fadl-allah-al-muhibbi
  name:
    ar: الرحلة الرومية لفضل الله المحبي
    en: al-Rihla al-Rumiyya li-Fadl Allah al-Muhibbi
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
  review:
    status: model-labelled
