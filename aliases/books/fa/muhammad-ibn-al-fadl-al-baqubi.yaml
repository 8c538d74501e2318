- id: gharib-al-hadith-muhammad-ibn-al-fadl-al-baqubi
  name:
    ar: غريب الحديث لمحمد بن الفضل البعقوبي
    en: Gharib al-Hadith li-Muhammad ibn al-Fadl al-Ba'qubi
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 11/127
      for:
        - name
        - author
  review:
    status: model-labelled
