id: ali-ibn-muhammad-ibn-farhun-al-madani
name:
  ar: علي بن محمد بن فرحون المدني
  en: Ali ibn Muhammad ibn Farhun al-Madani
  translit: ʻAlī ibn Muḥammad ibn Farḥūn al-Madanī
born: 698
died: 746
prominence: 1
school: maliki
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - علي بن محمد بن أبي القاسم
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/226
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/709
    for:
      - name
review:
  status: model-labelled
