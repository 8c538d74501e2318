id: abu-kamil-shuja-ibn-aslam
name:
  ar: أبو كامل شجاع بن أسلم
  en: Abu Kamil Shuja ibn Aslam
prominence: 2
regions:
  - egypt
aliases:
  full:
    - شجاع بن أسلم بن محمد
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 4/295
    for:
      - name
      - aliases
    says:
      died: alive before 318
  - work: hadiyya
    at: 1/415
    for:
      - name
    says:
      died: about 340
review:
  status: model-labelled
