- id: akhlaq-al-muluk-li-muhammad-ibn-al-harith-al-thalabi
  name:
    ar: أخلاق الملوك لمحمد بن الحارث الثعلبي
    en: Akhlaq al-Muluk li-Muhammad ibn al-Harith al-Tha'labi
    translit: Akhlāq al-mulūk li-Muḥammad ibn al-Ḥārith al-Thaʻlabī
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
    - work: kahhala
      at: 9/168
      for:
        - name
        - author
  review:
    status: model-labelled
