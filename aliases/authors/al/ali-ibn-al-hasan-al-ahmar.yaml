id: ali-ibn-al-hasan-al-ahmar
name:
  ar: علي بن الحسن الأحمر
  en: Ali ibn al-Hasan al-Ahmar
  translit: ʻAlī ibn al-Ḥasan al-Aḥmar
died: 194
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - علي بن الحسن
sources:
  - work: kahhala
    at: 7/60
    for:
      - name
      - died
  - work: hadiyya
    at: 1/668
    for:
      - name
      - died
review:
  status: model-labelled
