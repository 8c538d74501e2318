id: yusuf-ibn-ali-al-kawkabani
name:
  ar: يوسف بن علي الكوكباني
  en: Yusuf ibn Ali al-Kawkabani
died: 1115
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - yemen
aliases:
  full:
    - يوسف بن علي بن الهادي
  nisba:
    - الكوكباني
    - الصنعاني
sources:
  - work: kahhala
    at: 13/319
    for:
      - name
      - died
  - work: hadiyya
    at: 2/567
    for:
      - name
      - died
review:
  status: model-labelled
