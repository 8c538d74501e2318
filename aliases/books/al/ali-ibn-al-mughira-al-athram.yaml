- id: al-nawadir-li-ali-ibn-al-mughira-al-athram
  name:
    ar: النوادر لعلي بن المغيرة الأثرم
    en: al-Nawadir li-Ali ibn al-Mughira al-Athram
    translit: al-Nawādir li-ʻAlī ibn al-Mughīrah al-Athram
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/670
      for:
        - name
        - author
    - work: idah
      at: 2/345
      for:
        - name
        - author
    - work: kahhala
      at: 7/244
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-ali-ibn-al-mughira-al-athram
  name:
    ar: غريب الحديث لعلي بن المغيرة الأثرم
    en: Gharib al-Hadith li-Ali ibn al-Mughira al-Athram
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 7/244
      for:
        - name
        - author
    - work: hadiyya
      at: 1/670
      for:
        - name
        - author
  review:
    status: model-labelled
