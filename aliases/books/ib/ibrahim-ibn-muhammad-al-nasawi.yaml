- id: gharib-al-hadith-ibrahim-ibn-muhammad-al-nasawi
  name:
    ar: غريب الحديث لإبراهيم بن محمد النسوي
    en: Gharib al-Hadith li-Ibrahim ibn Muhammad al-Nasawi
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/9
      for:
        - name
        - author
  review:
    status: model-labelled
