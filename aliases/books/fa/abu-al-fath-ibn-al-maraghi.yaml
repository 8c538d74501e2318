- id: al-istidrak-li-ma-aghfalahu-al-khalil
  name:
    ar: الاستدراك لما أغفله الخليل
    en: al-Istidrak li-ma Aghfalahu al-Khalil
    translit: al-Istidrāk li-mā aghfalahu al-Khalīl
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kashf
      at: 1/78
      for:
        - name
        - author
    - work: hadiyya
      at: 2/50
      for:
        - name
        - author
    - work: kahhala
      at: 9/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-li-abi-al-fath-ibn-al-maraghi
  name:
    ar: البهجة لأبي الفتح ابن المراغي
    en: al-Bahja li-Abi al-Fath Ibn al-Maraghi
    translit: al-Bahjah li-Abī al-Fatḥ Ibn al-Marāghī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/50
      for:
        - name
        - author
    - work: kahhala
      at: 9/157
      for:
        - name
        - author
  review:
    status: model-labelled
