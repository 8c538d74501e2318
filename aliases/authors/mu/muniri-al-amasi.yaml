id: muniri-al-amasi
name:
  ar: منيري الأماسي
  en: Muniri al-Amasi
  translit: Munīrī al-Amāsī
died: about 927
prominence: 1
fields:
  - poet
regions:
  - anatolia
ids:
  tdv: muniri-amasi
sources:
  - work: tdv
    at: muniri-amasi
    for:
      - name
review:
  status: model-labelled
