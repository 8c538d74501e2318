id: ali-ibn-harun-al-munajjim
name:
  ar: علي بن هارون المنجم
  en: Ali ibn Harun al-Munajjim
  translit: ʻAlī ibn Hārūn al-Munajjim
born: 277
died: 352
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن المنجم
  full:
    - علي بن هارون بن علي بن يحيى
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/256
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/680
    for:
      - name
      - born
      - died
review:
  status: model-labelled
