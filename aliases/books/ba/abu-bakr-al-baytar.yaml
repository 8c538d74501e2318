- id: kamil-al-sinaatayn
  name:
    ar: كامل الصناعتين
    en: Kamil al-Sina'atayn
    translit: Kāmil al-ṣināʻatayn
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_3879
      for:
        - name
        - author
  review:
    status: model-labelled
