id: ali-ibn-yusuf-al-ghuzuli
name:
  ar: علي بن يوسف الغزولي
  en: Ali ibn Yusuf al-Ghuzuli
  translit: ʻAlī ibn Yūsuf al-Ghuzūlī
died: 860
prominence: 1
school: shafii
aliases:
  full:
    - علي بن يوسف بن أحمد
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/734
    for:
      - name
      - died
review:
  status: model-labelled
