id: ahmad-hasib-afandi
name:
  ar: أحمد حسيب أفندي
  en: Ahmad Hasib Afandi
  translit: Aḥmad Ḥasīb Afandī
died: 1166
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Ahmed Hasîb Efendi
ids:
  tdv: ahmed-hasib-efendi
sources:
  - work: tdv
    at: ahmed-hasib-efendi
    for:
      - name
      - died
review:
  status: model-labelled
