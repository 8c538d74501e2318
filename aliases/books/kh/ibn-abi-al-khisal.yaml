- id: zill-al-ghamama-wa-tawq-al-hamama
  name:
    ar: ظل الغمامة وطوق الحمامة
    en: Zill al-Ghamama wa-Tawq al-Hamama
    translit: Ẓill al-ghamāmah wa-ṭawq al-ḥamāmah
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebul-hisal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-adab
  name:
    ar: سراج الأدب
    en: Siraj al-Adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/89
      for:
        - name
        - author
    - work: idah
      at: 2/6
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-hisal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khatf-al-bariq-wa-qadhf-al-mariq
  name:
    ar: خطف البارق وقذف المارق
    en: Khatf al-Bariq wa-Qadhf al-Mariq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/89
      for:
        - name
        - author
    - work: kashf
      at: 1/716
      for:
        - name
        - author
  review:
    status: model-labelled
