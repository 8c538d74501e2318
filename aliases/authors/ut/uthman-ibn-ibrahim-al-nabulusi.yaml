id: uthman-ibn-ibrahim-al-nabulusi
name:
  ar: عثمان بن إبراهيم النابلسي
  en: Uthman ibn Ibrahim al-Nabulusi
  translit: ʻUthmān ibn Ibrāhīm al-Nābulusī
died: after 632
prominence: 2
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - عثمان بن إبراهيم
sources:
  - work: kahhala
    at: 6/249
    for:
      - name
    says:
      died: alive in 632
  - work: hadiyya
    at: 1/654
    for:
      - name
review:
  status: model-labelled
