id: muhammad-ibn-ali-al-shanawani
name:
  ar: محمد بن علي الشنواني
  en: Muhammad ibn Ali al-Shanawani
  translit: Muḥammad ibn ʻAlī al-Shanawānī
died: 1233
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - محمد بن علي
sources:
  - work: kahhala
    at: 11/63
    for:
      - name
      - died
  - work: hadiyya
    at: 2/359
    for:
      - name
      - died
review:
  status: model-labelled
